#include "core/import/sources/json_tree.h"

#include "core/io/diagnostics.h"
#include "core/io/text_scanning.h"
#include "core/model/cell_set.h"
#include "core/model/limits.h"
#include "core/platform/message.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace bingo::importing {
namespace {

using Json = nlohmann::json;

constexpr auto tooDeep = Message::mark("the JSON is nested deeper than the limit of 32 levels");
/// Of a sample, and of what is handed out.
constexpr std::size_t mostNodes = 30'000;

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

class TreeBuilder final : public Json::json_sax_t {
public:
    TreeBuilder(std::string_view text, std::size_t depth, const JsonHandler& handle, const Task& task)
        : m_text(text)
        , m_position(text.data())
        , m_counted(text.data())
        , m_depth(depth)
        , m_handle(handle)
        , m_task(task)
    {
        m_open.reserve(limits::jsonLevels + 2);
        m_open.emplace_back();
    }

    void run() &&
    {
        const char* end = m_text.data() + m_text.size();
        const auto isBetweenValues = [](char c) { return isBlank(c) || c == '\n' || c == ','; };
        while (goesOn() && (m_position = std::find_if_not(m_position, end, isBetweenValues)) != end)
            Json::sax_parse(SharedPosition(&m_position), SharedPosition(&end), this, Json::input_format_t::json, false);
        while (!m_open.empty())
            close();
    }

    bool null() override { return add(JsonNode::Kind::Value, {}); }
    bool boolean(bool value) override { return add(JsonNode::Kind::Truth, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(JsonNode::Kind::Value, std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(JsonNode::Kind::Value, std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override
    {
        return add(JsonNode::Kind::Value, shortened(text));
    }
    bool string(string_t& text) override { return add(JsonNode::Kind::Value, shortened(text)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(JsonNode::Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonNode::Kind::Array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override
    {
        m_key = shortened(name);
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

    /// A sample ends when it is full.
    [[nodiscard]] bool goesOn() const { return m_depth > 0 || m_kept < mostNodes; }

    void place(JsonNode& node, JsonNode::Kind kind)
    {
        node.kind = kind;
        node.isMember = m_open.back().kind == JsonNode::Kind::Object;
        node.index = m_counts[m_open.size()]++;
        node.line = m_line;
        if (node.isMember)
            node.key = std::move(m_key);
    }

    bool add(JsonNode::Kind kind, std::string text)
    {
        if (m_open.size() > m_depth && m_kept++ < mostNodes) {
            JsonNode& node = m_open.back().children.emplace_back();
            node.text = std::move(text);
            place(node, kind);
        } else if (m_open.size() == m_depth) {
            JsonNode node{.text = std::move(text)};
            line();
            place(node, kind);
            m_handle(node, m_open);
        }
        return goesOn();
    }

    bool open(JsonNode::Kind kind)
    {
        if (++m_containers % 4096 == 0)
            m_task.report(m_position - m_text.data(), m_text.size());
        if (line(); m_open.size() > limits::jsonLevels)
            throw InputError(m_line, Message::tr(tooDeep));

        JsonNode node;
        place(node, kind);
        node.children.reserve(cardSide);
        m_open.push_back(std::move(node));
        m_counts[m_open.size()] = 0;
        return true;
    }

    bool close()
    {
        JsonNode node = std::move(m_open.back());
        m_open.pop_back();
        if (m_open.size() == m_depth) {
            m_handle(node, m_open);
            m_kept = 0;
        } else if (m_open.size() > m_depth && (m_kept++ < mostNodes || !node.children.empty())) {
            m_open.back().children.push_back(std::move(node));
        }
        return goesOn();
    }

    std::size_t line()
    {
        m_line += static_cast<std::uint32_t>(std::count(std::exchange(m_counted, m_position), m_position, '\n'));
        return m_line;
    }

    std::string_view m_text;
    const char* m_position;
    const char* m_counted;
    std::uint32_t m_line = 1;
    std::size_t m_depth;
    const JsonHandler& m_handle;
    const Task& m_task;
    std::vector<JsonNode> m_open;
    /// By depth, how many nodes the open parent has had.
    std::array<std::uint32_t, limits::jsonLevels + 2> m_counts{};
    std::string m_key;
    std::size_t m_kept = 0;
    std::size_t m_containers = 0;
};

/// A pointer writes "~0" for a tilde in a key, and "~1" for a slash.
std::string escapedName(const JsonNode& node)
{
    return (Json::json_pointer() / node.name()).to_string();
}

} // namespace

void forEachJsonNode(std::string_view text, std::size_t depth, const JsonHandler& handle, const Task& task)
{
    TreeBuilder(text, depth, handle, task).run();
}

JsonNode sampleOfJson(std::string_view text)
{
    JsonNode root;
    forEachJsonNode(text, 0, [&root](const JsonNode& node, std::span<const JsonNode>) { root = node; }, {});
    return root;
}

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

std::string pointerTo(const JsonNode& root, const JsonChain& chain)
{
    std::string pointer;
    for (const JsonNode* node : std::span(chain).subspan(root.children.size() == 1 && !chain.empty() ? 1 : 0))
        pointer += escapedName(*node);
    return pointer.empty() ? "/" : pointer;
}

JsonChain chainAt(const JsonNode& root, std::string_view pointer)
{
    JsonChain chain;
    if (root.children.size() == 1)
        chain.push_back(&root.children.front());

    for (std::string_view rest = pointer.substr(pointer.starts_with('/') ? 1 : 0); !rest.empty();) {
        const std::vector<JsonNode>& children = (chain.empty() ? &root : chain.back())->children;
        const auto child = std::ranges::find(children, '/' + std::string(takeUntil(rest, '/')), escapedName);
        if (child == children.end())
            throw InputError(0, Message::tr("the start of the JSON has nothing at %1", inQuotes(pointer)));
        chain.push_back(&*child);
    }
    return chain;
}

} // namespace bingo::importing
