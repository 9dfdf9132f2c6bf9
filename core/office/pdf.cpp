#include "core/office/pdf.h"

#include "core/office/xml_reader.h"
#include "core/platform/error.h"
#include "core/platform/message.h"
#include "core/platform/paths.h"
#include "core/platform/program.h"
#include "core/platform/scratch_folder.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

namespace bingo::office {
namespace {

double numberIn(std::string_view attribute)
{
    double value = 0;
    std::from_chars(attribute.data(), attribute.data() + attribute.size(), value);
    return std::isfinite(value) ? value : 0;
}

/// A font joins letters such as "fi" into one sign, which nobody would type.
void undoLigatures(std::string& text)
{
    using Ligature = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Ligature, 5> ligatures{
        {{"\ufb00", "ff"}, {"\ufb01", "fi"}, {"\ufb02", "fl"}, {"\ufb03", "ffi"}, {"\ufb04", "ffl"}}};
    for (const auto& [sign, letters] : ligatures) {
        for (std::size_t at = 0; (at = text.find(sign, at)) != std::string::npos;)
            text.replace(at, sign.size(), letters);
    }
}

class PageReader : public XmlReader {
public:
    explicit PageReader(const PageHandler& handle)
        : m_handle(handle)
    {
    }

private:
    void open(std::string_view name, Attributes box) override
    {
        // Small print that fills a poster has fewer.
        constexpr std::size_t mostWords = 20'000;
        m_isInWord = name == "word";
        if (m_isInWord && m_words.size() == mostWords)
            throw Error(Message::tr("a page has more than %1 words", Message::number(mostWords)));
        if (m_isInWord)
            m_words.push_back(
                {{}, numberIn(box["xMin"]), numberIn(box["yMin"]), numberIn(box["xMax"]), numberIn(box["yMax"])});
    }

    void addText(std::string_view text) override
    {
        if (m_isInWord)
            m_words.back().text += text;
    }

    void close(std::string_view name) override
    {
        if (std::exchange(m_isInWord, false))
            undoLigatures(m_words.back().text);
        if (name == "page")
            m_handle(std::exchange(m_words, {}));
    }

    const PageHandler& m_handle;
    std::vector<PlacedText> m_words;
    bool m_isInWord = false;
};

} // namespace

void readPdf(std::string_view bytes, const PageHandler& handle, const Task& task)
{
    const platform::ScratchFolder folder;
    folder.write("cards.pdf", bytes);
    PageReader reader(handle);
    const auto succeeded = platform::runProgram(
        {"pdftotext", "-bbox", "-enc", "UTF-8", utf8Of(folder.path() / "cards.pdf"), "-"}, [&](std::string piece) {
            task.report(0, 0);
            // It writes a font's control characters as they are, which XML forbids.
            std::ranges::replace_if(piece, [](unsigned char c) { return c < ' '; }, ' ');
            if (!piece.empty())
                reader.feed(piece);
        });
    if (!succeeded)
        throw Error(Message::tr("reading a PDF needs the program pdftotext; install the package poppler-utils"));
    if (!*succeeded)
        throw Error(Message::tr("the PDF is damaged, or is locked with a password"));
    reader.feed({});
}

} // namespace bingo::office
