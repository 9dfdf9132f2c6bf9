#include "ui/parts/patterns/pattern_gallery.h"

#include "ui/document/words.h"
#include "ui/parts/patterns/own_patterns.h"
#include "ui/parts/patterns/pattern_editor_dialog.h"
#include "ui/parts/patterns/pattern_preview.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/style/shape_painter.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace bingo::ui {
namespace {

class TileDelegate : public QStyledItemDelegate {
public:
    TileDelegate(const std::vector<LibraryPattern>& entries, QWidget* view)
        : QStyledItemDelegate(view)
        , m_entries(entries)
        , m_size(lines(view, 6.2), lines(view, 6))
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return m_size;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colors& colors = Colors::current();
        const Pattern& pattern = m_entries[index.row()].pattern;
        const QRectF plate = shrunk(option.rect, 2);
        const qreal line = option.fontMetrics.height() * 0.9;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected)) {
            fillRounded(*painter, plate, 6, colors.accentTint);
            strokeRounded(*painter, plate, 6, colors.accent, 1.5);
        }
        paintShape(*painter, plate.adjusted(0, 7, 0, -2 * line - 5), emblemOf(&pattern), colors.pattern, colors.border,
                   pattern.grid());
        const QRectF title(plate.left() + 3, plate.bottom() - 2 * line - 3, plate.width() - 6, line);
        const QString name = index.data().toString();
        drawLine(*painter, title, name, squeezed(*painter, scaled(option.font, 0.92), name, title.width(), 0.82),
                 colors.text, Qt::AlignHCenter);
        if (pattern.ways().size() > 1 && pattern.quota() == 0)
            drawLine(*painter, title.translated(0, line), PatternGallery::tr("%1 shapes").arg(pattern.ways().size()),
                     scaled(option.font, 0.85), colors.quietText, Qt::AlignHCenter);
        painter->restore();
    }

private:
    const std::vector<LibraryPattern>& m_entries;
    QSize m_size;
};

/// The whole name counts most, and then a whole word: "x" means Letter X, not Six pack.
int fitOf(const Pattern& pattern, const QString& wanted)
{
    int best = 0;
    for (const std::string& spelling : namesOf(pattern)) {
        const QString name = toQString(spelling).replace('-', ' ');
        const int fit = static_cast<int>(name.contains(wanted, Qt::CaseInsensitive)) +
                        static_cast<int>((' ' + name + ' ').contains(' ' + wanted + ' ', Qt::CaseInsensitive)) +
                        static_cast<int>(name.compare(wanted, Qt::CaseInsensitive) == 0);
        best = std::max(best, fit);
    }
    return best;
}

} // namespace

PatternGallery::PatternGallery(const Pattern& start, QWidget* parent)
    : QWidget(parent)
    , m_pattern(start)
    , m_search(makeLineEdit("patternSearch", tr("Search patterns")))
    , m_group(makeComboBox("patternGroup", {tr("All patterns")}))
    , m_list(new QListWidget)
    , m_preview(new PatternPreview("patternPreview"))
    , m_title(makeLabel("patternName"))
    , m_detail(makeLabel("patternDetail", {}, Tone::Quiet))
    , m_remove(makeButton("removePattern", tr("Delete mine")))
{
    m_search->setClearButtonEnabled(true);
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->installEventFilter(this);
    m_group->setAccessibleName(tr("Group"));
    m_list->setObjectName("patternList");
    m_list->setAccessibleName(tr("Patterns"));
    m_list->setItemDelegate(new TileDelegate(m_entries, m_list));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setMinimumSize(lines(this, 6.2 * 5) + 24, lines(this, 9));
    m_preview->setFixedSize(lines(this, 9), lines(this, 9));
    m_title->setFont(scaled(font(), 1.1, true));
    for (QLabel* label : {m_title, m_detail})
        label->setFixedWidth(m_preview->width());
    QPushButton* draw = makeButton("drawPattern", tr("&Draw my own…"));

    auto* side = new QVBoxLayout;
    side->addWidget(m_preview);
    side->addWidget(m_title);
    side->addWidget(m_detail);
    side->addStretch();
    side->addWidget(m_remove);
    side->addWidget(draw);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_group, 0, 1);
    layout->addWidget(m_list, 1, 0, 1, 2);
    layout->addLayout(side, 0, 2, 2, 1);
    layout->setColumnStretch(0, 1);
    setFocusProxy(m_search);

    for (const LibraryPattern& entry : patternLibrary(m_pattern.grid())) {
        if (m_group->findText(toQString(libraryWords(entry.group))) < 0)
            m_group->addItem(toQString(libraryWords(entry.group)));
    }
    m_group->addItem(tr("My patterns"));
    reload();

    connect(m_search, &QLineEdit::textChanged, this, &PatternGallery::filter);
    connect(m_group, &QComboBox::currentIndexChanged, this, &PatternGallery::filter);
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (const auto selected = m_list->selectedItems(); !selected.isEmpty())
            setPattern(m_entries[m_list->row(selected.front())].pattern);
    });
    connect(m_list, &QListWidget::doubleClicked, this, &PatternGallery::confirmed);
    connect(draw, &QPushButton::clicked, this, &PatternGallery::draw);
    connect(m_remove, &QPushButton::clicked, this, &PatternGallery::removeOwn);
}

bool PatternGallery::hasChoice() const
{
    const auto selected = m_list->selectedItems();
    return m_search->text().trimmed().isEmpty() || (!selected.isEmpty() && !selected.front()->isHidden());
}

std::optional<Pattern> PatternGallery::choose(const Pattern& start, QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Choose a pattern"));
    auto* gallery = new PatternGallery(start);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(gallery);
    QDialogButtonBox* buttons = makeDialogButtons(&dialog, tr("Choose"));
    layout->addWidget(buttons);
    connect(gallery, &PatternGallery::choiceChanged, buttons->button(QDialogButtonBox::Ok), &QWidget::setEnabled);
    connect(gallery, &PatternGallery::confirmed, &dialog, &QDialog::accept);
    gallery->setFocus();
    resizeInLines(&dialog, 43, 28);
    if (dialog.exec() == QDialog::Rejected)
        return std::nullopt;
    return gallery->pattern();
}

bool PatternGallery::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Down)
        return false;
    m_list->setFocus();
    return true;
}

void PatternGallery::reload()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    m_entries = patternLibrary(m_pattern.grid());
    std::optional<Error> problem;
    try {
        for (LibraryPattern& own : ownPatterns::load()) {
            own.group = tr("My patterns").toStdString();
            if (own.design.grid == m_pattern.grid())
                m_entries.push_back(std::move(own));
        }
    } catch (const Error& error) {
        problem = error;
    }
    for (const LibraryPattern& entry : m_entries) {
        auto* item = new QListWidgetItem(toQString(libraryWords(entry.pattern.title())), m_list);
        item->setToolTip(plainToolTip(item->text()));
        if (&entry == chosenEntry())
            m_list->setCurrentItem(item);
    }
    setPattern(m_pattern);
    if (problem)
        showProblem(*problem);
}

void PatternGallery::filter()
{
    const QString wanted = m_search->text().simplified().replace('-', ' ');
    QListWidgetItem* best = nullptr;
    int bestFit = 0;
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        const QString group = toQString(libraryWords(m_entries[row].group));
        const bool inGroup = m_group->currentIndex() == 0 || group == m_group->currentText();
        const int fit = fitOf(m_entries[row].pattern, wanted);
        const bool isFound = fit > 0 || QString(group).replace('-', ' ').startsWith(wanted, Qt::CaseInsensitive);
        item->setHidden(!inGroup || !isFound);
        if (!item->isHidden() && fit > bestFit) {
            best = item;
            bestFit = fit;
        }
    }
    // Typing a name and pressing Enter should be enough.
    if (best != nullptr && !wanted.isEmpty())
        m_list->setCurrentItem(best);
    showChoice();
}

void PatternGallery::setPattern(const Pattern& pattern)
{
    m_pattern = pattern;
    showChoice();
}

void PatternGallery::showChoice()
{
    const bool isChosen = hasChoice();
    m_preview->setPattern(isChosen ? &m_pattern : nullptr);
    m_title->setText(isChosen ? Words::goal(m_pattern) : tr("Nothing is chosen"));
    if (!isChosen)
        m_detail->setText(tr("Click a picture, try another name, or draw your own."));
    else if (m_pattern.quota() > 0)
        m_detail->setText(tr("Any %1 of %2 numbers").arg(m_pattern.quota()).arg(m_pattern.ways().front().size()));
    else
        m_detail->setText(tr("%Ln winning shape(s)", nullptr, asCount(m_pattern.ways().size())));
    setTone(m_detail, Tone::Quiet);
    m_remove->setVisible(isChosen && isOwn(chosenEntry()));
    emit choiceChanged(isChosen);
}

void PatternGallery::draw()
{
    const LibraryPattern* entry = chosenEntry();
    // A library pattern is seldom the start of a drawing; the user's own one usually is.
    const PatternDesign start{.shapes = entry == nullptr ? m_pattern.ways() : std::vector<CellSet>(),
                              .grid = m_pattern.grid()};
    PatternEditorDialog dialog(isOwn(entry) ? entry->design : start,
                               isOwn(entry) ? toQString(m_pattern.title()) : QString(), this);
    const bool accepted = dialog.exec() == QDialog::Accepted;
    if (const auto& drawn = dialog.pattern(); accepted && drawn) {
        m_search->clear();
        m_group->setCurrentIndex(0);
        m_pattern = *drawn;
        reload();
    }
}

void PatternGallery::removeOwn()
{
    try {
        ownPatterns::remove(*chosenEntry());
        reload();
        filter();
    } catch (const Error& error) {
        showProblem(error);
    }
}

void PatternGallery::showProblem(const Error& error)
{
    m_detail->setText(Words::sentence(error.what()));
    setTone(m_detail, Tone::Problem);
}

const LibraryPattern* PatternGallery::chosenEntry() const
{
    const auto found = std::find_if(m_entries.rbegin(), m_entries.rend(),
                                    [this](const LibraryPattern& entry) { return entry.pattern == m_pattern; });
    return found == m_entries.rend() ? nullptr : &*found;
}

bool PatternGallery::isOwn(const LibraryPattern* entry) const
{
    return entry != nullptr && entry >= m_entries.data() + patternLibrary(m_pattern.grid()).size();
}

} // namespace bingo::ui
