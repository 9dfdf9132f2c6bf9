#include "ui/parts/import/import_source.h"

#include "ui/document/words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace bingo::ui {
namespace {

class Notes {
    Q_DECLARE_TR_FUNCTIONS(Notes)

public:
    static void add(QList<ImportNote>& notes, std::span<const Diagnostic> remarks, const ImportSources& sources,
                    qsizetype index)
    {
        // What the command line would take is a box under Options here.
        static const QRegularExpression option(R"( \(--[a-z][^)]*\)$)");
        const ImportSource& source = sources[index];
        for (const auto& [line, message] : remarks) {
            QString text = toQString(message);
            const bool namesOption = text.contains(option);
            text = Words::sentence(text.remove(option));
            if (namesOption)
                text = tr("%1 Options can change that.").arg(text);
            if (const std::size_t page = importing::pageOf(*source.table, line); page > 0)
                text = tr("Page %1: %2").arg(Words::number(page), text);
            else if (line > 0)
                text =
                    (source.table->name.empty() ? tr("Line %1: %2") : tr("Row %1: %2")).arg(Words::number(line), text);
            notes.append({sources.size() > 1 ? tr("%1 · %2").arg(source.title, text) : text, index, line});
        }
    }
};

} // namespace

ImportSources sourcesOf(const QString& title, std::vector<importing::TableText> texts)
{
    const std::vector<std::size_t> likely = importing::likelySheets(texts);
    ImportSources sources;
    for (std::size_t index = 0; importing::TableText & text : texts) {
        const QString name = texts.size() > 1 ? Notes::tr("%1, sheet “%2”").arg(title, toQString(text.name)) : title;
        sources.append({name, std::make_shared<const importing::TableText>(std::move(text)),
                        std::ranges::binary_search(likely, index++)});
    }
    return sources;
}

ImportOutcome ImportOutcome::of(const ImportSources& sources, const importing::Overrides& overrides,
                                std::span<const Item> words, const Deck* joining, const Task& task)
{
    ImportOutcome outcome;
    std::vector<importing::Batch> batches;
    for (qsizetype index = 0; index < sources.size(); ++index) {
        if (sources[index].isTaken) {
            batches.push_back({sources[index].table.get(), sources[index].series.toStdString()});
            outcome.sources << index;
        }
    }
    try {
        outcome.joined = importing::readBatches(batches, overrides, words, joining, task);
    } catch (const importing::BatchError& error) {
        outcome.ambiguity = error.ambiguity;
        if (!error.ambiguity)
            Notes::add(outcome.problems, error.problems(), sources,
                       outcome.sources[static_cast<qsizetype>(error.batch)]);
    }
    for (qsizetype batch = 0; const auto& remarks : outcome.joined.remarks) {
        Notes::add(outcome.problems, remarks.problems, sources, outcome.sources[batch]);
        Notes::add(outcome.warnings, remarks.warnings, sources, outcome.sources[batch++]);
    }
    for (const std::string& finding : outcome.joined.findings)
        outcome.warnings.append({Words::sentence(toQString(finding))});
    return outcome;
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
