#include "core/io/call_lists.h"

#include "core/io/diagnostics.h"
#include "core/io/json_text.h"
#include "core/io/text_scanning.h"
#include "core/model/cell_set.h"
#include "core/model/label.h"
#include "core/platform/message.h"

#include <nlohmann/json.hpp>

#include <set>
#include <utility>

namespace bingo {
namespace {

using Json = nlohmann::ordered_json;

/// A hundred calls, each with its time and a remark, are far shorter.
constexpr std::size_t longestList = 1 << 16;

struct NumberedCall {
    std::size_t line;
    std::uint64_t number;
    std::string_view call;
    /// As in "1." or "Call 1".
    bool isMarked;
};

/// "3,47", "3. G47", "Call 3: 47, 19:05".
std::optional<NumberedCall> numberedCallIn(Line line)
{
    std::string_view rest = trimmed(line.text, isSeparator);
    const bool isWorded =
        equalsIgnoringCase(rest.substr(0, 5), "call ") || equalsIgnoringCase(rest.substr(0, 5), "ball ");
    rest = trimmed(rest.substr(isWorded ? 5 : 0), [](char c) { return c == '#' || isBlank(c); });
    const std::string_view digits(rest.begin(), std::ranges::find_if_not(rest, isDigit));
    rest.remove_prefix(digits.size());
    // A spreadsheet may write "3.0".
    if (rest.size() > 2 && rest.starts_with(".0") && isSeparator(rest[2]))
        rest.remove_prefix(2);
    const bool isMarked = rest.size() > 1 && std::string_view(".):").find(rest.front()) != std::string_view::npos &&
                          !rest.starts_with(".0");
    if (digits.empty() || rest.empty() || (!isMarked && !isSeparator(rest.front())))
        return std::nullopt;
    rest = trimmed(rest.substr(1), isSeparator);
    // What follows in further columns, such as the time, is no call unless it is a bare number.
    const std::string_view call = trimmed(rest.substr(0, rest.find_first_of(",;\t")), isSeparator);
    rest.remove_prefix(call.size());
    std::string_view words = call;
    const bool holdsTwoNumbers = parseWhole(takeWord(words)) && parseWhole(takeWord(words));
    int numbers = 0;
    for (words = call; !words.empty();)
        numbers += std::ranges::any_of(takeWord(words), isDigit) ? 1 : 0;
    const bool isCard = numbers >= 4 || std::ranges::count_if(trimmed(rest, isSeparator), [](char c) {
                                            return c == ',' || c == ';' || c == '\t';
                                        }) >= 4;
    const std::string_view next = takeWord(rest);
    const bool isFollowedByBall = parseWhole(next) || (next.size() > 1 && parseWhole(next.substr(1)));
    if (call.empty() || holdsTwoNumbers || isCard || isFollowedByBall)
        return std::nullopt;
    return NumberedCall{line.number, parseWhole(digits).value_or(0), call, isMarked || isWorded};
}

/// "41," of a sheet that has more rows than the game had calls.
std::optional<NumberedCall> unusedRowIn(Line line)
{
    const std::string_view text =
        trimmed(line.text, [](char c) { return isSeparator(c) || c == '.' || c == ')' || c == ':'; });
    const auto number = parseWhole(text);
    return number ? std::optional(NumberedCall{line.number, *number, {}, text.size() < trimmed(line.text).size()})
                  : std::nullopt;
}

/// Takes the unused rows out. False if there are only bare numbers, which are calls themselves.
bool dropUnusedRows(std::vector<NumberedCall>& calls)
{
    const auto isUnused = [](const NumberedCall& row) { return row.call.empty(); };
    if (std::ranges::all_of(calls, isUnused) && calls.front().number <= 1 &&
        std::ranges::all_of(calls, &NumberedCall::isMarked))
        throw InputError(calls.front().line, Message::tr("the sheet has row numbers, but no calls beside them"));

    std::erase_if(calls, isUnused);
    return !calls.empty();
}

std::optional<std::string> withoutNumbering(std::string_view text)
{
    std::vector<NumberedCall> calls;
    std::optional<Line> misfit;
    std::size_t misfits = 0;
    for (LineReader lines(text); const auto line = lines.next();) {
        if (const auto call = numberedCallIn(*line) ? numberedCallIn(*line) : unusedRowIn(*line))
            calls.push_back(*call);
        else if (const bool isHeading = calls.empty() && !isDigit(line->text.front());
                 !isHeading && !line->text.starts_with("```") && misfits++ == 0)
            misfit = line;
    }
    const bool countsDown = calls.size() > 2 && calls.back().number == 1 && calls.front().number > 1;
    if (countsDown)
        std::ranges::reverse(calls);
    std::size_t steps = 0;
    for (std::size_t index = 1; index < calls.size(); ++index)
        steps += calls[index].number == calls[index - 1].number + 1 ? 1 : 0;
    const bool areMarked = !calls.empty() && std::ranges::all_of(calls, [](const NumberedCall& call) {
        return call.isMarked && !call.call.empty();
    });
    if (misfits * 2 > calls.size() || (!areMarked && (steps < 2 || steps * 3 < calls.size() * 2 - 2)) ||
        !dropUnusedRows(calls))
        return std::nullopt;
    if (misfit)
        throw InputError(misfit->number, Message::tr("found %1, expected a call with its number, like the others",
                                                     inQuotes(misfit->text)));

    std::string bare;
    std::size_t line = 1;
    for (std::size_t index = 0; index < calls.size(); ++index) {
        if (const std::size_t expected = index + (calls.front().number == 0 ? 0 : 1); calls[index].number != expected)
            throw InputError(calls[index].line,
                             Message::tr("found call %1, expected call %2: one is missing, or out of order",
                                         calls[index].number, expected));
        bare.append(countsDown ? 1 : calls[index].line - std::exchange(line, calls[index].line), '\n')
            .append(calls[index].call);
    }
    return bare;
}

bool isOfNumbers(std::string_view calls)
{
    const auto first = LineReader(calls).next();
    return first && first->text.size() <= std::string_view("B-15.0").size() && isDigit(first->text.back());
}

/// Of an object, the member that is named like a call, or else its only list.
const Json* callsIn(const Json& value, int levels = 3)
{
    if (!value.is_object() || levels == 0)
        return value.is_array() ? &value : nullptr;
    for (const auto& member : value.items()) {
        if (namesCalls(member.key()) && member.value().is_structured())
            return callsIn(member.value(), levels - 1);
    }
    return std::ranges::count_if(value, &Json::is_structured) == 1
               ? callsIn(*std::ranges::find_if(value, &Json::is_structured), levels - 1)
               : nullptr;
}

std::optional<std::string> textOfCall(const Json& call)
{
    const Json* value = &call;
    for (const char* key : {"value", "number", "call", "word", "ball"}) {
        if (call.is_object() && call.contains(key))
            value = &call[key];
    }
    if (value->is_string())
        return value->get<std::string>();
    return value->is_number() ? std::optional(value->dump()) : std::nullopt;
}

Json parse(std::string_view text)
{
    const auto strict = strictJson(text);
    const std::string_view json = strict ? *strict : text;
    try {
        return Json::parse(json);
    } catch (const Json::parse_error& error) {
        throw InputError(1 + std::ranges::count(json.substr(0, error.byte - 1), '\n'),
                         Message::tr("the JSON is broken here"));
    } catch (const Json::exception&) {
        throw InputError(0, Message::tr("the JSON holds a number that is too large"));
    }
}

std::string callsOfJson(const Json& whole)
{
    const Json* calls = callsIn(whole);
    if (calls == nullptr)
        throw InputError(0, Message::tr("found JSON with no list of calls, expected one such as [8, 12, 47]"));
    std::string bare;
    for (std::size_t index = 0; const Json& call : *calls) {
        const auto text = textOfCall(call);
        ++index;
        if (!text)
            throw InputError(0, Message::tr("entry %1 of the list is no call, expected a number or a word", index));
        bare += *text + '\t';
    }
    return bare;
}

} // namespace

bool namesCalls(std::string_view name)
{
    constexpr std::array names{"calls", "called", "callednumbers", "calledballs", "callorder", "calllist",
                               "draws", "drawn",  "drawnnumbers",  "drawnballs",  "draworder"};
    std::string key = lookUpKey(name);
    std::erase_if(key, [](char c) { return c == '_' || c == ' '; });
    return std::ranges::count(names, key) > 0;
}

std::optional<std::string> bareCalls(std::string_view text)
{
    if (text.size() > longestList)
        return std::nullopt;
    return holdsJson(text) ? callsOfJson(parse(text)) : withoutNumbering(text);
}

bool isSurelyCallList(std::string_view text)
{
    try {
        if (text.size() > longestList || !holdsJson(text))
            return isOfNumbers(bareCalls(text).value_or(""));
        const Json whole = parse(text);
        const Json* calls = callsIn(whole);
        if (calls == nullptr || calls->empty() ||
            (whole.is_object() && std::ranges::count_if(whole, &Json::is_structured) > 1))
            return false;
        std::set<std::string> different;
        for (const Json& call : *calls) {
            const auto isCard = [&call] { return call.is_object() && std::ranges::any_of(call, &Json::is_structured); };
            if (const auto ball = textOfCall(call); ball && !isCard())
                different.insert(*ball);
        }
        const bool isNamed = whole.is_object() && std::ranges::any_of(whole.items(), [](const auto& member) {
                                 return namesCalls(member.key());
                             });
        const bool mayBeCard =
            calls->size() >= cellCount - 1 && calls->size() <= cellCount + 1 && calls->front().is_primitive();
        return different.size() == calls->size() && (isNamed || (whole.is_array() && !mayBeCard));
    } catch (const InputError&) {
        // A list whose numbering is broken is still one, and its reader says where.
        return !holdsJson(text) && std::ranges::count_if(text, isDigit) * 3 > std::ssize(text);
    }
}

} // namespace bingo
