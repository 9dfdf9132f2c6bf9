#include "ui/parts/import/import_source.h"

#include "core/import/source_reader.h"
#include "ui/document/words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace bingo::ui {
namespace {

class Notes {
    Q_DECLARE_TR_FUNCTIONS(Notes)

public:
    static void add(QList<ImportNote>& notes, std::span<const Diagnostic> remarks, const ImportSources& sources,
                    qsizetype index, const importing::Table* table)
    {
        // What the command line would take is done in the dialog here.
        static const QRegularExpression option(R"( \(--[a-z][^)]*\)$)");
        using Kind = importing::Table::Kind;

        const Kind kind = table != nullptr ? table->kind : Kind::Text;
        const QString place =
            kind == Kind::Pdf ? tr("Page %1: %2") : (kind == Kind::Sheet ? tr("Row %1: %2") : tr("Line %1: %2"));
        for (const auto& [line, message] : remarks) {
            QString text = toQString(message);
            const QString named = option.match(text).captured();
            text = Words::sentence(text.remove(option));
            if (!named.isEmpty() && !named.contains("--card-at"))
                text = (named.contains("--by") ? tr("%1 Options can change that.")
                                               : tr("%1 You can point at a card and its label to change that."))
                           .arg(text);
            if (const std::size_t origin = table != nullptr ? table->originOf(line) : line; origin > 0)
                text = place.arg(Words::number(origin), text);
            notes.append({sources.size() > 1 ? tr("%1 · %2").arg(sources[index].title, text) : text, index, line});
        }
    }
};

} // namespace

ImportSources sourcesOf(const QString& title, const std::vector<importing::Source>& sheets, int file)
{
    const std::vector<std::size_t> likely = importing::likelySheets(sheets, {});
    ImportSources sources;
    for (std::size_t index = 0; const importing::Source& sheet : sheets) {
        const QString name = (sheet.isHidden ? Notes::tr("%1, hidden sheet “%2”") : Notes::tr("%1, sheet “%2”"))
                                 .arg(title, toQString(sheet.name));
        sources.append({sheets.size() > 1 ? name : title, {sheet}, std::ranges::binary_search(likely, index++), file});
    }
    return sources;
}

ImportOutcome ImportOutcome::of(const ImportSources& sources, std::span<const Item> words,
                                const importing::Joining& joining, const Task& task)
{
    ImportOutcome outcome;
    outcome.joining = joining;
    outcome.tables.resize(sources.size());
    std::vector<importing::Batch> batches;
    for (qsizetype index = 0; index < sources.size(); ++index) {
        if (sources[index].isTaken) {
            batches.push_back(sources[index].batch);
            outcome.sources << index;
        }
    }

    try {
        outcome.joined = importing::readBatches(batches, words, joining, task);
    } catch (const importing::BatchError& error) {
        outcome.failedSource = outcome.sources[static_cast<qsizetype>(error.batch)];
        outcome.tables[outcome.failedSource] = error.table;
        outcome.doubt = error.doubt;
        if (!error.doubt)
            Notes::add(outcome.problems, error.problems(), sources, outcome.failedSource, error.table.get());
    }

    for (qsizetype batch = 0; const auto& remarks : outcome.joined.remarks) {
        const qsizetype source = outcome.sources[batch++];
        outcome.tables[source] = remarks.table;
        Notes::add(outcome.problems, remarks.problems, sources, source, remarks.table.get());
        Notes::add(outcome.warnings, remarks.warnings, sources, source, remarks.table.get());
    }

    for (const std::string& finding : outcome.joined.findings)
        outcome.warnings.append({Words::sentence(toQString(finding))});
    return outcome;
}

std::pair<std::size_t, std::size_t> ImportOutcome::cardsOf(qsizetype source) const
{
    const auto batch = static_cast<std::size_t>(sources.indexOf(source));
    if (batch >= joined.remarks.size())
        return {};
    return {joined.remarks[batch].firstCard,
            batch + 1 < joined.remarks.size() ? joined.remarks[batch + 1].firstCard : imported().cards.size()};
}

const Card* ImportOutcome::faceBefore(std::size_t card) const
{
    return isUpdate() ? importing::faceCalled(imported().cards[card].label, *joining.cards) : nullptr;
}

QList<ImportNote> ImportOutcome::changes() const
{
    QList<ImportNote> notes;
    const Cage cage{.format = imported().format};
    const auto nameOf = [&cage](std::optional<Ball> ball) {
        return ball ? toQString(cage.name(*ball)) : Notes::tr("free");
    };
    for (std::size_t card = 0; card < std::min(imported().cards.size(), Diagnostics::mostWarnings); ++card) {
        const auto& [label, hand] = imported().cards[card];
        const Card* before = faceBefore(card);
        QStringList cells;
        for (const Cell cell : before != nullptr ? imported().format.grid().cells() : CellSet()) {
            if (before->at(cell) != hand.card.at(cell))
                cells << Notes::tr("%1 becomes %2").arg(nameOf(before->at(cell)), nameOf(hand.card.at(cell)));
        }

        const QString name = Words::shortened(label.text());
        const QString text =
            before == nullptr
                ? Notes::tr("Card %1 is new.").arg(name)
                : Notes::tr("Card %1: %2.").arg(name, Words::list(cells.mid(0, Words::mostNamed), cells.size()));
        notes.append({text, sources[static_cast<qsizetype>(joined.batchOf(card))], imported().ranges[card].firstLine});
    }
    return notes;
}

QStringList ImportOutcome::reminders() const
{
    QStringList lines;
    for (const ImportNote& problem : problems)
        lines << Notes::tr("Left out. %1").arg(problem.text);
    for (const ImportNote& warning : warnings)
        lines << warning.text;
    return lines;
}

QString ImportOutcome::summary() const
{
    const importing::ImportedCards& imported = joined.imported;
    const std::vector<LabelledHand>& cards = imported.cards;
    const bool areNumbered = imported.reading.labelsAreSerials && cards.size() > 1;
    const std::size_t free = imported.reading.freeCentres;
    if (isUpdate()) {
        std::size_t changed = 0;
        for (std::size_t card = 0; card < cards.size(); ++card)
            changed += faceBefore(card) != nullptr ? 1 : 0;
        return Notes::tr("Cards that will change: %1. New cards: %2.")
            .arg(Words::number(changed), Words::number(cards.size() - changed));
    }
    QStringList parts{Notes::tr("Found %1").arg(Words::cards(cards.size()))};
    if (cards.size() > 1)
        parts << (areNumbered ? Notes::tr("numbered %1 to %2") : Notes::tr("named %1 to %2"))
                     .arg(Words::shortened(cards.front().label.text()), Words::shortened(cards.back().label.text()));
    if (!imported.format.isClassic())
        parts << toQString(imported.format.description());
    else if (free == 0)
        parts << Notes::tr("with a number in the centre");
    else
        parts << (free >= cards.size() ? Notes::tr("with a free centre")
                                       : Notes::tr("%1 of them with a free centre").arg(Words::number(free)));
    return parts.join(", ") + '.';
}

} // namespace bingo::ui
