#include "ui/parts/files/call_files.h"

#include "core/edit/call_edits.h"
#include "core/import/lists/call_list.h"
#include "core/io/cage_calls.h"
#include "core/io/json_text.h"
#include "core/night/live.h"
#include "ui/document/words.h"
#include "ui/parts/lists/list_dialog.h"

namespace bingo::ui {
namespace {

/// A game's calls at a time.
std::vector<Calls> readCallList(const Context& context, const QString& title,
                                const std::vector<importing::Source>& sheets, const Cage& cage,
                                Diagnostics& diagnostics)
{
    const auto read = [&cage](const importing::Table& table, const importing::Instructions& told,
                              Diagnostics& remarks) {
        return readCallsFor(cage, importing::callsIn(table, told, cage.format.hasItems()), remarks);
    };

    try {
        if (sheets.size() == 1)
            return context.waiter.waitFor(Words::tr("Reading the calls…"), [&](const Task&) {
                return read(importing::tableOfList(sheets.front(), {}), {}, diagnostics);
            });
    } catch (const InputError&) {
        // Leaving something out mends only a table.
        const importing::Table& table = *sheets.front().table;
        if (importing::likelySplit(table) == importing::Split::None || holdsJson(table.text))
            throw;
    }

    const auto describe = [&](const importing::Table& table, const importing::Instructions& told) {
        Diagnostics remarks;
        const Calls calls = read(table, told, remarks).front();
        return Headline{Words::calls(calls.size()) + ": " + toQString(cage.names(calls)),
                        ui::describe(remarks.warnings()).value(0)};
    };
    ListDialog dialog(
        title, sheets,
        {{Words::tr("Calls"), Words::tr("Later calls"), Words::tr("Last calls")}, importing::proposeCallList, describe},
        {}, context.window);
    if (dialog.exec() == QDialog::Rejected)
        throw Cancelled();
    diagnostics = {};
    return read(dialog.table(), dialog.instructions(), diagnostics);
}

} // namespace

std::optional<QStringList> loadCallList(const Context& context, const QString& title,
                                        const std::vector<importing::Source>& sheets)
{
    Document& document = context.document;
    document.showLiveGame();
    Diagnostics diagnostics;
    std::vector<Calls> games = readCallList(context, title, sheets, document.deck().cage(), diagnostics);
    auto placement = edits::obviousPlacement(document.match(), document.gameIndex(), games);
    if (!placement) {
        const auto answer = context.prompts.ask(
            context.window, {Words::tr("This game already has calls"),
                             Words::tr("Where should the calls in “%1” go?").arg(title),
                             {Words::tr("In a &New Game"), Words::tr("&After These"), Words::tr("&Replace These")}});
        if (!answer)
            return std::nullopt;
        placement = static_cast<edits::CallPlacement>(*answer);
    }

    Document::Action action{Words::tr("Load calls from %1").arg(title), LogKind::Call};
    if (placement == edits::CallPlacement::NewGame)
        action.thenShow = document.match().prizeCount();
    else if (placement == edits::CallPlacement::AfterThese)
        document.showGame(document.isNight() || document.isFinished()
                              ? document.liveIndex()
                              : edits::callingStage(document.match(), document.gameIndex()));
    QStringList warnings = describe(diagnostics.warnings());
    if (placement == edits::CallPlacement::AfterThese && !games.empty()) {
        const Calls skipped = edits::dropCalled(games.front(), document.match(), document.gameIndex());
        if (!skipped.empty())
            warnings.prepend((skipped.size() == 1 ? Words::tr("%1 had been called already, and was skipped.")
                                                  : Words::tr("%1 had been called already, and were skipped."))
                                 .arg(Words::balls(skipped, document.cage())));
        if (!skipped.empty() && games.size() == 1 && games.front().empty())
            return warnings;
    }
    const bool loaded = document.perform(action, [&, where = *placement](const Match& match, PrizeIndex game) {
        return edits::withLastLoadedLive(match, edits::loadCalls(match, game, games, where));
    });
    return loaded ? std::optional(warnings) : std::nullopt;
}

} // namespace bingo::ui
