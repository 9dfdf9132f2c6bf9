#include "core/import/page_reader.h"

#include "core/import/leftovers.h"
#include "core/platform/message.h"

namespace bingo::importing {
namespace {

void takeLastCards(std::string_view text, const Form& form, const Overrides& overrides,
                   std::vector<Surroundings>& cards)
{
    constexpr std::size_t endBytes = 1 << 15;
    std::string_view end = text.substr(text.size() - std::min(text.size(), endBytes));
    takeUntil(end, '\n');
    BandFinder finder(end, form);
    for (const Band* band = finder.next(); band != nullptr; band = finder.next()) {
        BandCards found(*band, form, overrides);
        for (FoundCard& card : band->isLast ? found.cards() : std::span<FoundCard>())
            cards.push_back(std::move(card.surroundings));
    }
}

/// What the first cards of a file show of all.
struct Survey {
    LabelChoice labels;
    /// As BandCards::numbersBeside(), for most cards.
    std::size_t numbersBeside = 0;

    Survey(std::string_view text, const Form& form, const Overrides& overrides)
    {
        constexpr std::size_t mostCards = 2000;
        std::vector<Surroundings> cards;
        std::map<std::size_t, std::size_t> cardsWithNumbersBeside{{0, 0}};
        BandFinder finder(text, form);
        const Band* band = nullptr;
        while (cards.size() < mostCards && (band = finder.next()) != nullptr) {
            BandCards found(*band, form, overrides);
            for (FoundCard& card : found.cards()) {
                cardsWithNumbersBeside[found.numbersBeside()] += card.written.defect.empty() ? 1 : 0;
                cards.push_back(std::move(card.surroundings));
            }
        }
        // Only the file's end shows whether a label follows its last card, so that card stands in for the rest.
        if (band != nullptr && !band->isLast && !band->below.empty())
            takeLastCards(text, form, overrides, cards);
        labels = chooseLabelRule(cards, overrides);
        numbersBeside =
            std::ranges::max_element(cardsWithNumbersBeside, {}, [](const auto& entry) { return entry.second; })->first;
    }
};

void collectBand(BandCards& found, const Band& band, const Survey& survey, const Overrides& overrides,
                 Collector& collector)
{
    const std::optional<LabelRule>& rule = survey.labels.rule;
    const bool readsSide = rule && rule->side != Side::Above && rule->side != Side::Below && rule->side != Side::Centre;
    if (found.numbersBeside() > survey.numbersBeside)
        found.condemn(Message::tr("found more cells than the other cards have"), 0);
    else if (band.isFirst && found.numbersBeside() > 0 && !readsSide && !overrides.labelPlace)
        collector.result().warn(
            band.rows.front().line,
            Message::tr("what stands beside the cards was passed over (--label-column makes it their label)"));
    for (auto& [written, surroundings] : found.cards()) {
        const std::string label = rule ? rule->labelIn(surroundings) : std::string();
        written.label = label;
        collector.add(written);
    }
}

Ambiguity ambiguityOf(const LabelRule& rule, Overrides overrides)
{
    const bool isAbove = rule.side == Side::Above || rule.side == Side::Below;
    Overrides other = overrides;
    overrides.labelPlace = LabelPlace::First;
    other.labelPlace = LabelPlace::Last;
    return {
        {isAbove ? Message::tr("each label stands above its card") : Message::tr("each label stands before its card"),
         "--label first", overrides},
        {isAbove ? Message::tr("each label stands below its card") : Message::tr("each label stands after its card"),
         "--label last", other}};
}

void noteDoubt(const LabelRule& rule, Certainty certainty, const Overrides& overrides, PageReading& reading)
{
    const Ambiguity sides = ambiguityOf(rule, overrides);
    const bool isFirst = rule.place() == LabelPlace::First;
    if (certainty == Certainty::Ambiguous)
        reading.ambiguity = sides;
    else
        reading.imported.warn(
            0, Message::tr("it was taken that %1, though the other side would fit too (%2 says otherwise)",
                           sides.choices()[isFirst ? 0 : 1].description, sides.choices()[isFirst ? 1 : 0].option));
}

/// A stray line beside a card is taken for its label.
void warnOfOddLabels(ImportedCards& imported)
{
    const auto hasSerial = [](const LabelledHand& card) { return card.label.isSerial(); };
    if (std::ranges::count_if(imported.cards, hasSerial) * 2 <= std::ssize(imported.cards))
        return;
    for (std::size_t index = 0; index < imported.cards.size(); ++index) {
        if (!hasSerial(imported.cards[index]))
            imported.warn(imported.lines[index],
                          Message::tr("this card was labelled %1, though most have a number; check the lines around it",
                                      inQuotes(imported.cards[index].label.text())));
    }
}

} // namespace

PageReading readPage(std::string_view text, const Form& form, const Request& request, const Task& task)
{
    const Survey survey(text, form, request.overrides);
    const std::optional<LabelRule>& rule = survey.labels.rule;
    Collector collector({form.grid, form.hasItems, rule.has_value()}, request, text.size() / 8 + 1);
    collector.result().reading.shape = form.isOneRow ? Shape::OneARow : Shape::Blocks;
    Leftovers leftovers(rule, collector);
    PageReading reading;
    Collector::Direction direction{form.isOneRow || form.grid == Grid() ? std::nullopt
                                                                        : std::optional(Orientation::ByRows)};

    BandFinder finder(text, form);
    for (std::size_t count = 1; const Band* band = finder.next(); ++count) {
        if (count % 1024 == 0)
            task.report(finder.bytesRead(), text.size());
        leftovers.addLinesAbove(*band);
        BandCards found(*band, form, request.overrides);
        collectBand(found, *band, survey, request.overrides, collector);
        if (band->isLast)
            leftovers.finish(*band);
        if (found.isByColumns() || band->headings.orientation)
            direction.stated = found.isByColumns() ? Orientation::ByColumns : band->headings.orientation;
        reading.tookLooseLabel = reading.tookLooseLabel || found.tookLooseLabel();
        reading.isSideBySide = reading.isSideBySide || found.cards().size() > 1;
    }

    reading.imported = std::move(collector).finish(direction);
    reading.imported.reading.separator = form.separator;
    reading.imported.reading.labelPlace = rule ? rule->place() : LabelPlace::Absent;
    warnOfOddLabels(reading.imported);
    if (rule && survey.labels.certainty != Certainty::Sure)
        noteDoubt(*rule, survey.labels.certainty, request.overrides, reading);
    return reading;
}

} // namespace bingo::importing
