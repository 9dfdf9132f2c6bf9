#include "ui/pages/play/calls/missed_calls.h"

#include "core/io/cage_calls.h"
#include "ui/document/document.h"
#include "ui/document/words.h"

#include <QTimer>

namespace bingo::ui {

MissedCalls::MissedCalls(Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::replaced, this, &MissedCalls::clear);
    connect(&document, &Document::logged, this, [this](const LogEntry& entry) {
        if (entry.kind == LogKind::Call && !m_entries.isEmpty())
            noteCall();
    });
}

void MissedCalls::add(const QString& typed)
{
    constexpr int callsToRemember = 4;
    m_entries += typed.split(' ', Qt::SkipEmptyParts);
    m_entries.removeDuplicates();
    m_callsLeft = callsToRemember;
}

void MissedCalls::remindSoon()
{
    QTimer::singleShot(0, this, [this] {
        if (!m_entries.isEmpty())
            emit reminded(tr("Typed, but not called: %1.").arg(Words::shortened(m_entries.join(' '), 40)));
    });
}

void MissedCalls::noteCall()
{
    const PrizeIndex live = m_document.liveIndex();
    const Cage cage = m_document.match().deckOf(live).cage();
    const CallSheet sheet(m_document.match().callsOf(live));
    const auto isCalled = [&](const QString& entry) {
        const auto parsed = parseCallsFor(cage, entry.toStdString(), sheet);
        const auto* problem = std::get_if<EntryProblem>(&parsed);
        return problem != nullptr && problem->kind == EntryProblem::Kind::CalledBefore;
    };
    // "2033" is 20 and 33 with no Enter between them.
    const auto isMadeUp = [&](const QString& entry) {
        for (qsizetype split = 1; split < entry.size() && entry.size() > 2; ++split) {
            if (isCalled(entry.first(split)) && isCalled(entry.sliced(split)))
                return true;
        }
        return isCalled(entry);
    };
    if (m_entries.removeIf(isMadeUp) == 0 && --m_callsLeft < 0)
        m_entries.clear();
    remindSoon();
}

} // namespace bingo::ui
