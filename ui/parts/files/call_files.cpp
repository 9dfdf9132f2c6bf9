#include "ui/parts/files/call_files.h"

#include "core/import/lists/call_list.h"
#include "core/io/cage_calls.h"
#include "core/io/json_text.h"
#include "ui/document/words.h"
#include "ui/parts/lists/list_dialog.h"

namespace bingo::ui {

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

} // namespace bingo::ui
