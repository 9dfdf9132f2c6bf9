#include "core/io/json_text.h"

#include "core/io/text_scanning.h"

#include <functional>

namespace bingo {
namespace {

constexpr auto npos = std::string_view::npos;

bool isSpace(char c)
{
    return isBlank(c) || c == '\n';
}

bool isInWord(char c)
{
    return isDigit(c) || (toCapital(c) >= 'A' && toCapital(c) <= 'Z') || c == '_' || c == '$' || (c & 0x80) != 0;
}

bool startsWithValue(std::string_view text)
{
    text = trimmed(text, isSpace);
    if (!text.starts_with('[') && !text.starts_with('{'))
        return false;
    // A title may stand in brackets too.
    std::string_view inside = trimmed(text.substr(1), isSpace);
    if (inside.empty() || isDigit(inside.front()) || std::string_view("[]{}\"'/").find(inside.front()) != npos)
        return true;
    const std::string_view word = takeWord(inside, std::not_fn(isInWord));
    return word == "null" || word == "None" || (text.starts_with('{') && trimmed(inside).starts_with(':'));
}

/// As what is copied out of an object does.
bool startsWithMember(std::string_view text)
{
    text = trimmed(text, isSpace);
    if (!takeUntil(text, '"').empty() || takeUntil(text, '"').empty())
        return false;
    text = trimmed(text);
    return text.starts_with(':') && startsWithValue(text.substr(1));
}

/// Rewrites a text one token at a time, and copies it only from its first change on.
class Rewriter {
public:
    explicit Rewriter(std::string_view text)
        : m_text(text)
        , m_isScript(!startsWithValue(text))
    {
    }

    std::optional<std::string> run() &&
    {
        while (m_at < m_text.size()) {
            const std::size_t start = m_at;
            const char first = m_text[start];
            if (isSpace(first))
                ++m_at;
            else if (skipComment())
                blank(start);
            else if (m_depth == 0)
                readOutside(start);
            else
                readInside(start);
        }
        if (m_result)
            m_result->append(m_text.substr(m_copied));
        return std::move(m_result);
    }

private:
    [[nodiscard]] std::string_view since(std::size_t start) const { return m_text.substr(start, m_at - start); }

    void replace(std::size_t start, std::string_view text)
    {
        (m_result ? *m_result : m_result.emplace()).append(m_text.substr(m_copied, start - m_copied)).append(text);
        m_copied = m_at;
    }

    void blank(std::size_t start) { replace(start, std::string(std::ranges::count(since(start), '\n'), '\n') + ' '); }

    bool skipComment()
    {
        const std::string_view rest = m_text.substr(m_at);
        if (rest.starts_with("/*"))
            m_at += std::min(rest.find("*/", 2), rest.size() - 2) + 2;
        else if (rest.starts_with("//") || rest.starts_with('#') || rest.starts_with("```"))
            m_at += std::min(rest.find('\n'), rest.size());
        return m_at != m_text.size() - rest.size();
    }

    void skipToken()
    {
        const char first = m_text[m_at++];
        if (first == '"' || first == '\'') {
            while (m_at < m_text.size() && m_text[m_at] != first && m_text[m_at] != '\n')
                m_at += m_text[m_at] == '\\' ? 2 : 1;
            m_at = std::min(m_at + (m_at < m_text.size() && m_text[m_at] == first ? 1 : 0), m_text.size());
        } else if (isInWord(first)) {
            const auto continuesNumber = [&](char c) { return isDigit(first) && (c == '.' || c == '+' || c == '-'); };
            while (m_at < m_text.size() && (isInWord(m_text[m_at]) || continuesNumber(m_text[m_at])))
                ++m_at;
        }
    }

    /// The next character that is no space and in no comment.
    char peek()
    {
        const std::size_t start = m_at;
        while (m_at < m_text.size() && (isSpace(m_text[m_at]) || skipComment()))
            m_at += m_at < m_text.size() && isSpace(m_text[m_at]) ? 1 : 0;
        const char next = m_at < m_text.size() ? m_text[m_at] : '\0';
        m_at = start;
        return next;
    }

    void readOutside(std::size_t start)
    {
        skipToken();
        const std::string_view token = since(start);
        const bool followsCode =
            m_previous == ")" || (isInWord(m_previous.back()) && m_previous != "default" && m_text[start - 1] != '\n');
        if ((token == "[" || token == "{") && (!m_isScript || (!followsCode && isData(start)))) {
            m_depth = 1;
            m_isNamed = m_isScript && m_previous == "=" && !m_name.empty();
            if (m_isNamed)
                replace(start, "{\"" + std::string(m_name) + "\":" + std::string(token));
        } else if (m_isScript || token == ";") {
            blank(start);
        }
        // After a colon comes a type.
        if (isInWord(token.front()) && m_previous != ":")
            m_name = token;
        m_previous = token;
    }

    /// Code has brackets too, but calls something before it has many numbers or strings.
    bool isData(std::size_t start)
    {
        constexpr int cellsOfSmallestCard = 8;
        int depth = 1;
        int cells = 0;
        while (depth > 0 && cells < cellsOfSmallestCard && m_at < m_text.size() && m_text[m_at] != '(' &&
               m_at - start < 4096) {
            const char first = m_text[m_at];
            if (skipComment())
                continue;
            depth += (first == '[' || first == '{' ? 1 : 0) - (first == ']' || first == '}' ? 1 : 0);
            cells += isDigit(first) || first == '"' || first == '\'' ? 1 : 0;
            skipToken();
        }
        m_at = start + 1;
        return cells == cellsOfSmallestCard;
    }

    void readInside(std::size_t start)
    {
        skipToken();
        const std::string_view token = since(start);
        const char first = token.front();
        if (first == '[' || first == '{') {
            ++m_depth;
        } else if (first == ']' || first == '}') {
            if (--m_depth == 0 && m_isNamed)
                replace(start, std::string(token) + '}');
            m_previous = token;
        } else if (first == ',') {
            if (const char next = peek(); next == ']' || next == '}')
                replace(start, " ");
        } else if (first == '\'') {
            replace(start, requoted(token));
        } else if (token == "None" || token == "undefined") {
            replace(start, "null");
        } else if (isInWord(first) &&
                   (isDigit(first) ? peek() == ':' || (first == '0' && token.size() > 1 && isDigit(token[1]))
                                   : token != "null" && token != "true" && token != "false")) {
            replace(start, '"' + std::string(token) + '"');
        }
    }

    static std::string requoted(std::string_view token)
    {
        std::string text = "\"";
        for (std::size_t index = 1; index + 1 < token.size(); ++index) {
            if (token[index] == '\\' && token[index + 1] != '\'')
                text += token[index++];
            else if (token[index] == '\\')
                ++index;
            else if (token[index] == '"')
                text += '\\';
            text += token[index];
        }
        return text + '"';
    }

    std::string_view m_text;
    bool m_isScript;
    std::size_t m_at = 0;
    std::size_t m_copied = 0;
    std::size_t m_depth = 0;
    std::string_view m_previous = ";";
    std::string_view m_name;
    bool m_isNamed = false;
    std::optional<std::string> m_result;
};

} // namespace

bool holdsJson(std::string_view text)
{
    const std::string_view start = text.substr(0, 4096);
    if (startsWithValue(start) || startsWithMember(start))
        return true;
    // A label in a table may hold anything.
    const std::string_view heading = start.substr(0, start.find_first_of("\n[{"));
    if (constexpr int cellsOfSmallestCard = 9; std::ranges::count(heading, ',') >= cellsOfSmallestCard)
        return false;
    for (std::size_t at = 0; (at = start.find_first_of("[{", at)) != npos; ++at) {
        const std::string_view before = trimmed(start.substr(0, at), isSpace);
        const std::string_view lastLine = trimmed(before.substr(before.rfind('\n') + 1));
        const bool followsComment = lastLine.starts_with("//") || lastLine.starts_with('#') ||
                                    lastLine.starts_with("```") || before.ends_with("*/");
        if ((before.ends_with('=') || before.ends_with("default") || (followsComment && start[at - 1] == '\n')) &&
            startsWithValue(start.substr(at)))
            return true;
    }
    return false;
}

std::optional<std::string> strictJson(std::string_view text)
{
    if (!startsWithMember(text))
        return Rewriter(text).run();
    const std::string whole = '{' + std::string(text) + "\n}";
    return Rewriter(whole).run().value_or(whole);
}

} // namespace bingo
