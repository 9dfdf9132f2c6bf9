#pragma once

#include <expat.h>

#include <exception>
#include <memory>
#include <string_view>

namespace bingo::office {

/// XML that arrives in pieces, through expat. Names come without their prefix.
class XmlReader {
public:
    class Attributes {
    public:
        explicit Attributes(const char** pairs)
            : m_pairs(pairs)
        {
        }
        /// Empty if there is none.
        [[nodiscard]] std::string_view operator[](std::string_view name) const;

    private:
        const char** m_pairs;
    };

    XmlReader();
    XmlReader(const XmlReader&) = delete;
    XmlReader& operator=(const XmlReader&) = delete;
    virtual ~XmlReader() = default;

    /// An empty piece ends the document. Throws an Error if it is broken, and whatever the handlers throw.
    void feed(std::string_view piece);

protected:
    virtual void open(std::string_view name, Attributes attributes) = 0;
    virtual void close(std::string_view /*name*/) {}
    virtual void addText(std::string_view /*text*/) {}

private:
    /// No exception may pass through the library.
    template <typename Function>
    static void handle(void* self, Function work);

    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_parser;
    std::exception_ptr m_failure;
    std::size_t m_depth = 0;
    std::size_t m_bytesSinceTag = 0;
};

} // namespace bingo::office
