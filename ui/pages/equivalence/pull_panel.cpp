#include "ui/pages/equivalence/pull_panel.h"

#include "ui/document/words.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace bingo::ui {

namespace {

constexpr unsigned mostListed = 120;

QString verdictOn(const Inspection& inspection)
{
    const PullList& list = inspection.pullList();
    if (list.isShortest())
        return PullPanel::tr("The other %Ln can stay. This is the shortest list.", nullptr, asCount(list.kept));
    return PullPanel::tr("The other %1 can stay. A shorter list may exist, but none has fewer than %2.")
        .arg(Words::number(list.kept), Words::number(inspection.lineup().size() - list.most));
}

/// The first names the cards that the heading speaks of.
QStringList linesOf(const Inspection& inspection)
{
    std::vector<Place> out;
    std::vector<Place> needless;
    for (const Leaver& leaver : inspection.takenOut()) {
        out.push_back(leaver.place);
        if (!leaver.rival)
            needless.push_back(leaver.place);
    }
    const auto named = [&inspection](const auto& places) {
        return Words::cardList(inspection.box(), places, mostListed);
    };

    QStringList lines;
    if (const std::vector<Place>& pulled = inspection.pullList().pulled; !pulled.empty()) {
        lines << Words::cardList(inspection.lineup(), pulled, mostListed) << verdictOn(inspection);
        if (!out.empty())
            lines << PullPanel::tr("Taken out of play: %1.").arg(named(out));
    } else {
        lines << (out.empty() ? PullPanel::tr("None") : named(out));
    }
    if (!needless.empty())
        lines << (needless.size() == 1
                      ? PullPanel::tr("%1 is like no card that stays, so it could go back.")
                      : PullPanel::tr("%1 are like no card that stays, so any one of them could go back."))
                     .arg(named(needless));
    return lines;
}

} // namespace

PullPanel::PullPanel(QWidget* parent)
    : QWidget(parent)
    , m_heading(makeHeading({}))
    , m_sharedWays(makeCheckBox("partSharedWays", tr("Also cards that can tie")))
    , m_perHolder(makeCheckBox("perHolder", tr("Only if one holder has both")))
    , m_list(new QPlainTextEdit)
    , m_takeOut(makeButton("takeOut", {}))
    , m_putBack(makeButton("putBack", {}))
    , m_replace(makeButton("replacePulled", tr("Replace…")))
    , m_print(makeButton("printPulled", tr("Print…")))
{
    m_sharedWays->setToolTip(tr("Also part cards that are not equivalent, but can win on the same numbers"));
    m_perHolder->setToolTip(tr("Let cards be alike so long as different people hold them"));
    m_replace->setToolTip(tr("Give just these cards new numbers, to be printed again"));
    m_print->setToolTip(tr("The list, with a picture of each card, to take to the box"));
    m_list->setObjectName("pullList");
    m_list->setAccessibleName(tr("Cards to take out"));
    m_list->setProperty("bare", true);
    m_list->setReadOnly(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTabChangesFocus(true);
    m_list->document()->setDocumentMargin(1);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    m_list->setMinimumHeight(lines(this, 2));
    m_takeOut->setProperty("primary", true);

    auto* more = new QHBoxLayout;
    more->addWidget(m_replace, 1);
    more->addWidget(m_print, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(m_heading);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_sharedWays);
    layout->addWidget(m_perHolder);
    layout->addWidget(m_putBack);
    layout->addWidget(m_takeOut);
    layout->addLayout(more);

    for (const QCheckBox* rule : {m_sharedWays, m_perHolder})
        connect(rule, &QCheckBox::clicked, this,
                [this] { emit rulesChanged({m_sharedWays->isChecked(), m_perHolder->isChecked()}); });
    connect(m_takeOut, &QPushButton::clicked, this, &PullPanel::takeOutRequested);
    connect(m_putBack, &QPushButton::clicked, this, &PullPanel::putBackRequested);
    connect(m_replace, &QPushButton::clicked, this, &PullPanel::replaceRequested);
    connect(m_print, &QPushButton::clicked, this, &PullPanel::printRequested);
}

void PullPanel::showRules(PullRules chosen, PullRules offered)
{
    m_sharedWays->setChecked(chosen.partsSharedWays);
    m_sharedWays->setVisible(offered.partsSharedWays);
    m_perHolder->setChecked(chosen.isPerHolder);
    m_perHolder->setVisible(offered.isPerHolder);
}

void PullPanel::showList(const Inspection* inspection, bool isEditable)
{
    const std::size_t count = inspection != nullptr ? inspection->pullList().pulled.size() : 0;
    const std::size_t out = inspection != nullptr ? inspection->takenOut().size() : 0;
    if (count > 0)
        m_heading->setText(tr("Take out %Ln card(s)", nullptr, asCount(count)));
    else
        m_heading->setText(out > 0 ? tr("Taken out of play") : tr("Cards to take out"));
    m_sharedWays->setEnabled(isEditable);
    m_perHolder->setEnabled(isEditable);
    m_takeOut->setText(count > 1 ? tr("Take these %1 out of play").arg(Words::number(count)) : tr("Take out of play"));
    m_takeOut->setEnabled(count > 0 && isEditable);
    m_replace->setEnabled(count + out > 0 && isEditable);
    m_print->setEnabled(count + out > 0);
    m_putBack->setText(tr("Put %1 back").arg(Words::cards(out)));
    m_putBack->setEnabled(isEditable);
    m_putBack->setVisible(out > 0);
    m_takeOut->setVisible(count > 0 || out == 0);

    m_list->clear();
    if (inspection == nullptr)
        return;
    QTextCharFormat bold;
    bold.setFont(scaled(font(), 1.1, true));
    QTextCursor cursor(m_list->document());
    QStringList text = linesOf(*inspection);
    cursor.insertText(text.takeFirst(), bold);
    for (const QString& line : text)
        cursor.insertText('\n' + line, {});
    m_list->moveCursor(QTextCursor::Start);
}

} // namespace bingo::ui
