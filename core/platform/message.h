#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace bingo {

/// Something that core says to a user, as a kind with values. Where a Translator is installed, that puts it into words.
/// The kinds are collected for translation from the calls of tr(), counted() and mark(), so they must be literals
/// there.
struct Message {
    /// The English words, with %1 to %9 for the values and %Ln for the count.
    std::string_view kind;
    /// The English words for a count other than one. With no count, which of two like kinds is meant.
    std::string_view variant = {};
    std::optional<std::size_t> count = std::nullopt;
    std::vector<std::string> values = {};

    template <typename... Values>
    [[nodiscard]] static std::string tr(std::string_view kind, const Values&... values)
    {
        return Message{kind, {}, std::nullopt, {textOf(values)...}}.text();
    }

    template <typename... Values>
    [[nodiscard]] static std::string counted(std::string_view one, std::string_view many, std::size_t count,
                                             const Values&... values)
    {
        return Message{one, many, count, {textOf(values)...}}.text();
    }

    /// A kind that is passed to tr() later, if at all.
    [[nodiscard]] static constexpr std::string_view mark(std::string_view kind) { return kind; }

    /// A value with its thousands marked.
    [[nodiscard]] static std::string number(std::size_t value);

    /// Money, given as "-1250.50".
    [[nodiscard]] static std::string amount(const std::string& plain, const std::string& symbol);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string_view english() const { return count.value_or(1) == 1 ? kind : variant; }

    /// `words` with the values in their places. What a value holds is never taken for a place.
    [[nodiscard]] std::string filledInto(std::string_view words) const;

private:
    template <typename Value>
    [[nodiscard]] static std::string textOf(const Value& value)
    {
        if constexpr (std::is_same_v<Value, char>)
            return {value};
        else if constexpr (std::is_integral_v<Value>)
            return std::to_string(value);
        else
            return std::string(value);
    }
};

/// Is asked from any thread.
class Translator {
public:
    Translator() = default;
    Translator(const Translator&) = delete;
    Translator& operator=(const Translator&) = delete;
    virtual ~Translator() = default;

    [[nodiscard]] virtual std::string translate(const Message& message) const = 0;
    [[nodiscard]] virtual std::string number(std::size_t value) const = 0;
    [[nodiscard]] virtual std::string amount(const std::string& plain, const std::string& symbol) const = 0;

    /// For the whole program. With none, as at the start, core speaks English.
    static void install(const Translator* translator);
};

} // namespace bingo
