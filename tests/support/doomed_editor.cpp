// The second process of the store's tests: doomed_editor ROLE MATCH [SEED]. It dies with the match open, and then
// with status 0.
#include "core/edit/call_edits.h"
#include "core/store/session.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_edits.h"

#include <QCoreApplication>

using namespace bingo;
using namespace bingo::test;

namespace {

/// Says that it has started, and then acknowledges each step once it is committed.
void editWithoutEnd(const std::string& path, std::uint32_t firstSeed)
{
    writeStandardOutput("+");
    Session session = Session::open(path);
    RandomEditor editor(session);
    for (std::uint32_t seed = firstSeed; session.storage() == Storage::Saved; ++seed) {
        if (editor.step(seed) && session.storage() == Storage::Saved)
            writeStandardOutput("+");
    }
}

/// The edit is too large for SQLite's cache, so part of it is in the file, and its journal lies beside that.
void dieInALargeEdit(const std::string& path)
{
    const Task task({}, [](double done) {
        if (done > 0.9)
            std::_Exit(EXIT_SUCCESS);
    });
    const auto deck = std::make_shared<const Deck>(deckOf(std::vector(100'000, sampleNight().deck(0)->hand(0)), 75));
    Session::open(path).perform({change::SetCalls{0, callsOf("7")}, change::AppendDeck{deck}}, {}, task);
}

void dieAfterThirtyCalls(const std::string& path)
{
    Session session = Session::open(path);
    for (int ball = 1; ball <= 30; ++ball)
        session.perform(edits::call(session.match(), 0, {Ball(ball)}), {LogKind::Call});
    std::_Exit(EXIT_SUCCESS);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QString role = arguments.value(1);
    const std::string path = arguments.value(2).toStdString();
    if (role == "--write")
        editWithoutEnd(path, arguments.value(3).toUInt());
    else if (role == "--large-edit")
        dieInALargeEdit(path);
    else if (role == "--thirty-calls")
        dieAfterThirtyCalls(path);
    return EXIT_FAILURE;
}
