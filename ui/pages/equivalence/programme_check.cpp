#include "ui/pages/equivalence/programme_check.h"

#include "core/audit/shared_ways.h"
#include "core/audit/ticks.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"
#include "ui/toolkit/widgets/text_table.h"

#include <QBoxLayout>
#include <QDialog>

#include <set>

namespace bingo::ui {
namespace {

class ProgrammeCheck {
    Q_DECLARE_TR_FUNCTIONS(ProgrammeCheck)

public:
    ProgrammeCheck(const Match& match, const Task& task)
    {
        for (PrizeIndex game = 0; game < match.prizeCount(); ++game) {
            for (const Goal& goal : checkedGoalsOf(match, game))
                add(match, game, goal, task.nthOf(game, match.prizeCount()));
        }
        m_gameCount = match.prizeCount();
    }

    void show(const Context& context) const
    {
        QDialog dialog(context.window);
        dialog.setWindowTitle(tr("Every game checked"));
        auto* table =
            new TextTable("programmeTable",
                          {tr("Game"), tr("Goal"), tr("Cards"), tr("Equivalent"), tr("Can win on the same numbers")},
                          m_rows.size(), [this](std::size_t row) { return m_rows[row]; });
        const QString verdict = m_gamesWithTies.empty()
                                    ? tr("In no game can two cards win on the same numbers.")
                                    : tr("In %1 of %2 games, some cards can win on the same numbers.")
                                          .arg(m_gamesWithTies.size())
                                          .arg(m_gameCount);
        auto* layout = new QVBoxLayout(&dialog);
        layout->addWidget(makeLabel("verdict", verdict));
        layout->addWidget(table);
        layout->addWidget(
            makeLabel({}, tr("Each count is of the cards that repeat an earlier one. Double-click a game to see them."),
                      Tone::Quiet));
        layout->addWidget(makeCloseButton(&dialog));
        resizeInLines(&dialog, 38, 25);
        QObject::connect(table, &QTableView::activated, &dialog, [&](const QModelIndex& index) {
            context.document.showGame(m_gameOfRow.at(index.row()));
            dialog.accept();
        });
        dialog.exec();
    }

private:
    void add(const Match& match, PrizeIndex game, const Goal& goal, const Task& task)
    {
        const Audit audit(std::make_shared<const Lineup>(match, game), goal, task);
        const std::size_t equivalent = audit.equivalence.repeatCount();
        const std::size_t sharing = audit.cardsSharingAWay();
        const bool isPartial = audit.sharedWays && audit.sharedWays->cardsChecked < audit.lineup->size();
        const QString sharingText = (isPartial ? tr("at least %1") : "%1").arg(Words::number(sharing));
        m_rows.push_back({Words::game(match, game), Words::goal(audit.goal), Words::number(audit.lineup->size()),
                          Words::number(equivalent), std::holds_alternative<Pattern>(goal) ? sharingText : "–"});
        m_gameOfRow.push_back(game);
        if (sharing > 0)
            m_gamesWithTies.insert(game);
    }

    std::vector<QStringList> m_rows;
    std::vector<PrizeIndex> m_gameOfRow;
    std::size_t m_gameCount = 0;
    std::set<PrizeIndex> m_gamesWithTies;
};

} // namespace

void checkProgramme(const Context& context)
{
    context.attempt(ProgrammeCheck::tr("The games could not be checked"), [&] {
        context.waiter
            .waitFor(ProgrammeCheck::tr("Checking every game…"),
                     [match = context.document.match()](const Task& task) { return ProgrammeCheck(match, task); })
            .show(context);
    });
}

} // namespace bingo::ui
