#include "core/import/json_shapes.h"
#include "core/import/sources.h"
#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/limits.h"
#include "core/platform/message.h"

#include <nlohmann/json.hpp>

namespace bingo::importing {
namespace {

using Json = nlohmann::json;

constexpr auto tooDeep = Message::mark("the JSON is nested deeper than the limit of 32 levels");

/// The position of the quotation mark that ends the string at `start`.
std::size_t endOfString(std::string_view text, std::size_t start)
{
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return at;
}

/// Lets the parser move a position that its listener can see, since SAX events do not say where they are.
class SharedPosition {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    explicit SharedPosition(const char** position)
        : m_position(position)
    {
    }
    reference operator*() const { return **m_position; }
    SharedPosition& operator++()
    {
        ++*m_position;
        return *this;
    }
    bool operator==(const SharedPosition& other) const { return *m_position == *other.m_position; }

private:
    const char** m_position;
};

class Listener final : public Json::json_sax_t {
public:
    Listener(std::string_view text, JsonShapes shapes, const Task& task)
        : m_text(text)
        , m_position(text.data())
        , m_counted(text.data())
        , m_shapes(std::move(shapes))
        , m_task(task)
    {
    }

    void run()
    {
        const char* end = m_text.data() + m_text.size();
        const auto isBetweenValues = [](char c) { return isBlank(c) || c == '\n' || c == ','; };
        while ((m_position = std::find_if_not(m_position, end, isBetweenValues)) != end)
            Json::sax_parse(SharedPosition(&m_position), SharedPosition(&end), this, Json::input_format_t::json, false);
        m_shapes.finish();
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return add(text); }
    bool string(string_t& text) override { return add(shortened(text)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(JsonShapes::Container::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonShapes::Container::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        m_shapes.key(shortened(name));
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& token, const Json::exception& error) override
    {
        const std::string_view what = error.what();
        const std::size_t expected = what.rfind("; expected ");
        const std::string_view found =
            std::string_view(token).substr(token.size() - std::min<std::size_t>(token.size(), 20));
        const bool isCut = m_position == m_text.data() + m_text.size();
        throw InputError(line(),
                         Message::tr("the JSON is broken: found %1, expected %2",
                                     isCut ? Message::tr("the end of the file") : inQuotes(found),
                                     expected == std::string_view::npos ? Message::tr("a value")
                                                                        : std::string(what.substr(expected + 11, 40))));
    }

private:
    /// Still too long for a label, but no burden to copy.
    static std::string shortened(const std::string& text) { return text.substr(0, limits::labelCharacters * 4 + 1); }

    bool add(std::string text)
    {
        m_shapes.scalar(std::move(text));
        return true;
    }

    bool open(JsonShapes::Container kind)
    {
        if (++m_containers % 4096 == 0)
            m_task.report(m_position - m_text.data(), m_text.size());
        if (++m_depth > limits::jsonLevels)
            throw InputError(line(), Message::tr(tooDeep));
        m_shapes.open(kind, line(), m_position - m_text.data() - 1);
        return true;
    }

    bool close()
    {
        --m_depth;
        m_shapes.close(m_position - m_text.data());
        return true;
    }

    std::size_t line()
    {
        m_line += std::count(std::exchange(m_counted, m_position), m_position, '\n');
        return m_line;
    }

    std::string_view m_text;
    const char* m_position;
    const char* m_counted;
    std::size_t m_line = 1;
    std::size_t m_depth = 0;
    std::size_t m_containers = 0;
    JsonShapes m_shapes;
    const Task& m_task;
};

} // namespace

void checkJsonLimits(std::string_view text)
{
    // For each open container, the numbers in it that no inner container has made a card of.
    std::array<std::size_t, limits::jsonLevels + 1> numbers{};
    std::size_t depth = 0;
    std::size_t cards = 0;
    std::size_t at = 0;
    try {
        for (bool wasDigit = false; at < text.size(); ++at) {
            const char c = text[at];
            numbers[depth] += static_cast<std::size_t>(isDigit(c)) & static_cast<std::size_t>(!wasDigit);
            wasDigit = isDigit(c) || c == '.';
            if (c == '"') {
                const bool isNumber = at + 1 < text.size() && isDigit(text[at + 1]);
                at = endOfString(text, at);
                numbers[depth] += isNumber && at + 1 < text.size() && text[at + 1] != ':' ? 1 : 0;
            } else if (c == '[' || c == '{') {
                if (++depth > limits::jsonLevels)
                    throw Error(Message::tr(tooDeep));
                numbers[depth] = 0;
            } else if ((c == ']' || c == '}') && depth > 0) {
                const std::size_t inside = numbers[depth--];
                if (inside < cellCount - 1)
                    numbers[depth] += inside;
                else
                    limits::checkCardCount(cards += inside <= cellCount + 1 ? 1 : 0);
            }
        }
    } catch (const Error& error) {
        throw InputError(1 + std::ranges::count(text.substr(0, at), '\n'), error.what());
    }
}

SourceNotes scanJson(std::string_view text, Grid grid, bool hasItems, const RecordHandler& handle, const Task& task)
{
    SourceNotes notes;
    Listener(text, JsonShapes(grid, hasItems, handle, notes), task).run();
    return notes;
}

} // namespace bingo::importing
