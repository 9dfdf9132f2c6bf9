#include "core/office/xml_reader.h"

#include "core/platform/error.h"
#include "core/platform/message.h"

namespace bingo::office {
namespace {

/// In one pass, since there are millions of names of a letter or two.
std::string_view withoutPrefix(const char* name)
{
    const char* end = name;
    for (; *end != '\0'; ++end)
        name = *end == ':' ? end + 1 : name;
    return {name, end};
}

[[noreturn]] void refuseXml(std::string_view reason)
{
    throw Error(Message::tr("the file is damaged, or is locked with a password: %1", reason));
}

} // namespace

std::string_view XmlReader::Attributes::operator[](std::string_view name) const
{
    for (const char** pair = m_pairs; *pair != nullptr; pair += 2) {
        if (withoutPrefix(pair[0]) == name)
            return pair[1];
    }
    return {};
}

template <typename Function>
void XmlReader::handle(void* self, Function work)
{
    auto& reader = *static_cast<XmlReader*>(self);
    try {
        if (!reader.m_failure)
            work(reader);
    } catch (...) {
        reader.m_failure = std::current_exception();
        XML_StopParser(reader.m_parser.get(), XML_FALSE);
    }
}

XmlReader::XmlReader()
    : m_parser(XML_ParserCreate(nullptr), &XML_ParserFree)
{
    XML_SetUserData(m_parser.get(), this);
    XML_SetStartElementHandler(m_parser.get(), [](void* self, const char* name, const char** attributes) {
        handle(self, [&](XmlReader& reader) {
            if (constexpr std::size_t mostLevels = 100; ++reader.m_depth > mostLevels)
                refuseXml(Message::tr("its elements are nested too deeply"));
            reader.m_bytesSinceTag = 0;
            reader.open(withoutPrefix(name), Attributes(attributes));
        });
    });
    XML_SetEndElementHandler(m_parser.get(), [](void* self, const char* name) {
        handle(self, [&](XmlReader& reader) {
            --reader.m_depth;
            reader.close(withoutPrefix(name));
        });
    });
    XML_SetCharacterDataHandler(m_parser.get(), [](void* self, const char* text, int size) {
        handle(self, [&](XmlReader& reader) { reader.addText({text, static_cast<std::size_t>(size)}); });
    });
}

void XmlReader::feed(std::string_view piece)
{
    // Expat reads an unfinished tag again with each piece.
    m_bytesSinceTag += piece.size();
    if (constexpr std::size_t longestTag = 4 << 20; m_bytesSinceTag > longestTag)
        refuseXml(Message::tr("it has megabytes with no cell in them"));
    const XML_Status status =
        XML_Parse(m_parser.get(), piece.data(), static_cast<int>(piece.size()), piece.empty() ? 1 : 0);
    if (m_failure)
        std::rethrow_exception(m_failure);
    if (status != XML_STATUS_OK)
        refuseXml(XML_ErrorString(XML_GetErrorCode(m_parser.get())));
}

} // namespace bingo::office
