#include "ui/deal/pattern_checklist.h"

#include "ui/document/words.h"
#include "ui/patterns/pattern_gallery.h"
#include "ui/patterns/shape_painter.h"
#include "ui/style/colors.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>

namespace bingo::ui {

PatternChecklist::PatternChecklist(std::span<const Pattern> patterns, QWidget* parent)
    : QWidget(parent)
    , m_list(new QListWidget)
{
    m_list->setObjectName("patterns");
    m_list->setAccessibleName(tr("Patterns"));
    m_list->setIconSize({25, 25});
    m_list->setSpacing(1);
    m_list->setMinimumHeight(lines(this, 6));
    QPushButton* more = makeButton("addPattern", tr("Add a pa&ttern…"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
    layout->addWidget(more, 0, Qt::AlignLeft);
    for (const Pattern& pattern : patterns)
        itemFor(pattern)->setCheckState(Qt::Checked);

    connect(m_list, &QListWidget::itemChanged, this, &PatternChecklist::changed);
    connect(more, &QPushButton::clicked, this, [this] {
        if (const auto pattern = PatternGallery::choose(patternLibrary().front().pattern, this))
            itemFor(*pattern)->setCheckState(Qt::Checked);
        emit changed();
    });
}

std::vector<Pattern> PatternChecklist::ticked() const
{
    std::vector<Pattern> patterns;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            patterns.push_back(m_patterns[row]);
    }
    return patterns;
}

void PatternChecklist::offer(std::span<const Pattern> patterns)
{
    for (const Pattern& pattern : patterns)
        itemFor(pattern);
}

QListWidgetItem* PatternChecklist::itemFor(const Pattern& pattern)
{
    const auto known =
        std::ranges::find_if(m_patterns, [&](const Pattern& listed) { return listed.hasSameWays(pattern); });
    const auto row = static_cast<int>(known - m_patterns.begin());
    if (known == m_patterns.end()) {
        QPixmap picture(100, 100);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintShape(painter, picture.rect(), pattern.ways().front(), Colors::current().pattern,
                   Colors::current().border);
        painter.end();
        m_patterns.push_back(pattern);
        auto* item = new QListWidgetItem(picture, Words::goal(pattern));
        item->setCheckState(Qt::Unchecked);
        m_list->addItem(item);
    }
    return m_list->item(row);
}

} // namespace bingo::ui
