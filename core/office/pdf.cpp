#include "core/office/pdf.h"

#include "core/io/text_scanning.h"
#include "core/office/xml_reader.h"
#include "core/platform/error.h"
#include "core/platform/message.h"
#include "core/platform/paths.h"
#include "core/platform/program.h"
#include "core/text/unicode.h"

#include <array>
#include <charconv>
#include <cmath>
#include <future>
#include <map>
#include <span>
#include <utility>

namespace bingo::office {

namespace {

double pointsIn(std::string_view attribute)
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
    std::vector<Page> pages;

private:
    void open(std::string_view name, Attributes box) override
    {
        // Small print that fills a poster has fewer.
        constexpr std::size_t mostWords = 20'000;

        if (name == "page")
            pages.emplace_back();
        m_isInWord = name == "word" && !pages.empty();
        if (m_isInWord && pages.back().words.size() == mostWords)
            throw Error(Message::tr("a page has more than %1 words", Message::number(mostWords)));
        if (m_isInWord)
            m_word = {{pointsIn(box["xMin"]), pointsIn(box["yMin"]), pointsIn(box["xMax"]), pointsIn(box["yMax"])}, {}};
    }

    void addText(std::string_view text) override
    {
        if (m_isInWord)
            m_word.text += text;
    }

    void close(std::string_view /*name*/) override
    {
        if (!std::exchange(m_isInWord, false) || m_word.isEmpty() || !(m_word.height() > 0))
            return;
        undoLigatures(m_word.text);
        pages.back().words.push_back(m_word);
    }

    PlacedText m_word;
    bool m_isInWord = false;
};

void runPoppler(const std::vector<std::string>& arguments, const std::function<void(std::string)>& take,
                const Task& task)
{
    const auto succeeded = platform::runProgram(arguments, [&](std::string piece) {
        task.report(0, 0);
        take(std::move(piece));
    });
    if (!succeeded)
        throw Error(
            Message::tr("reading a PDF needs the program %1; install the package poppler-utils", arguments.front()));
    if (!*succeeded)
        throw Error(Message::tr("the PDF is damaged, or is locked with a password"));
}

std::string outputOf(const std::vector<std::string>& arguments, const Task& task)
{
    std::string output;
    runPoppler(arguments, [&output](const std::string& piece) { output += piece; }, task);
    return output;
}

/// From lines such as "Page 1 size: 595 x 842 pts" and "Page 1 rot: 90". Nothing else tells that a viewer turns a page.
std::vector<Page> pagesIn(std::string_view info)
{
    std::vector<Page> pages;
    while (!info.empty()) {
        std::string_view line = takeUntil(info, '\n');
        const std::size_t number = takeWord(line) == "Page" ? parseWhole(takeWord(line)).value_or(0) : 0;
        if (number == 0 || number > pages.size() + 1)
            continue;
        pages.resize(std::max(pages.size(), number));

        Page& page = pages[number - 1];
        const std::string_view fact = takeWord(line);
        const double value = pointsIn(takeWord(line));
        if (fact == "size:" && takeWord(line) == "x")
            std::tie(page.width, page.height) = std::pair(value, pointsIn(takeWord(line)));
        else if (fact == "rot:" && (value == 90 || value == 270))
            std::swap(page.width, page.height);
    }
    return pages;
}

/// What a page's neighbouring words show of the way that its text runs. Each counts up for yes, and down for no.
struct Flow {
    int isSideways = 0;
    int runsUp = 0;
    int runsLeft = 0;

    explicit Flow(const Page& page)
    {
        for (std::size_t index = 1; index < page.words.size(); ++index)
            add(page.words[index - 1], page.words[index]);
    }

    void add(const PlacedText& word, const PlacedText& next)
    {
        const auto areEqual = [](double a, double b) { return std::abs(a - b) < 0.01; };
        const auto isSpace = [](double gap, double size) { return gap > 0 && gap < 0.8 * size ? 1 : 0; };

        // The words of one font are equally thick, however long they are.
        isSideways += (areEqual(word.width(), next.width()) ? 1 : 0) - (areEqual(word.height(), next.height()) ? 1 : 0);
        if (areEqual(word.top, next.top))
            runsLeft += isSpace(word.left - next.right, word.height()) - isSpace(next.left - word.right, word.height());
        if (areEqual(word.left, next.left))
            runsUp += isSpace(word.top - next.bottom, word.width()) - isSpace(next.top - word.bottom, word.width());
    }
};

} // namespace

void Page::turnClockwise(int quarters)
{
    for (; quarters > 0; --quarters) {
        for (Box& word : words)
            word = {height - word.bottom, word.left, height - word.top, word.right};
        std::swap(width, height);
        turn = (turn + 1) % 4;
    }
}

Pdf::Pdf(std::string_view bytes, const Task& task)
{
    m_folder.write("cards.pdf", bytes);

    // This program leaves out the text that cannot be seen.
    auto visible =
        std::async(std::launch::async, outputOf,
                   std::vector<std::string>{"pdftohtml", "-xml", "-stdout", "-i", "-nodrm", "-l", "3", file()},
                   task.withoutProgress());
    readAllPages(task);
    turnPagesUpright(task);

    const std::string xml = visible.get();
    std::size_t start = xml.find("<page ");
    for (std::size_t page = 0; page < m_pages.size() && start != std::string::npos; ++page) {
        const std::size_t firstText = xml.find("<text ", start);
        start = xml.find("<page ", start + 1);
        m_isRecognisedScan = m_isRecognisedScan || (firstText >= start && !m_pages[page].words.empty());
    }
}

std::string Pdf::pictureOf(std::size_t page, int longerSide, const Task& task) const
{
    const std::string number = std::to_string(page + 1);
    return outputOf(
        {"pdftoppm", "-cropbox", "-f", number, "-l", number, "-scale-to", std::to_string(longerSide), file()}, task);
}

std::string Pdf::file() const
{
    return utf8Of(m_folder.path() / "cards.pdf");
}

/// The first few are read while the pages are being counted, and the rest in two halves at once.
void Pdf::readAllPages(const Task& task)
{
    constexpr std::size_t firstFew = 16;

    std::vector<std::future<std::vector<Page>>> parts;
    const auto start = [&](std::size_t first, std::size_t last) {
        parts.push_back(
            std::async(std::launch::async, &Pdf::readPages, this,
                       std::vector<std::string>{"-cropbox", "-f", std::to_string(first), "-l", std::to_string(last)},
                       task.withoutProgress()));
    };
    start(1, firstFew);
    m_pages = pagesIn(outputOf({"pdfinfo", "-l", "999999", file()}, task));
    const std::size_t middle = std::max(firstFew, m_pages.size() / 2);
    for (const auto& [first, last] : {std::pair(firstFew + 1, middle), {middle + 1, m_pages.size()}}) {
        if (first <= last)
            start(first, last);
    }

    auto page = m_pages.begin();
    for (auto& part : parts) {
        for (Page& read : part.get()) {
            if (page != m_pages.end())
                (page++)->words = std::move(read.words);
        }
    }
}

std::vector<Page> Pdf::readPages(std::vector<std::string> options, const Task& task) const
{
    PageReader reader;
    std::string head;
    bool hasStarted = false;
    const auto take = [&](std::string piece) {
        // It writes a font's control characters as they are, which XML forbids, and a title's emoji as broken UTF-8.
        std::ranges::replace_if(piece, [](unsigned char c) { return c < ' '; }, ' ');
        if (!hasStarted) {
            const std::size_t start = head.append(piece).find("<doc>");
            hasStarted = start != std::string::npos;
            piece = hasStarted ? "<html><body>" + head.substr(start) : "";
        }
        if (!piece.empty())
            reader.feed(piece);
    };
    options.insert(options.begin(), {"pdftotext", "-bbox", "-enc", "UTF-8"});
    options.insert(options.end(), {file(), "-"});
    runPoppler(options, take, task);
    reader.feed({});
    return std::move(reader.pages);
}

void Pdf::turnPagesUpright(const Task& task)
{
    // A probe takes as long as many pages, so one serves for all that lie the same way.
    std::map<bool, bool> probed;
    for (std::size_t index = 0; index < m_pages.size(); ++index) {
        const Flow flow(m_pages[index]);
        const bool isSideways = flow.isSideways > 0;
        const int backwards = isSideways ? flow.runsUp : flow.runsLeft;
        if (backwards == 0 && !probed.contains(isSideways) && m_pages[index].words.size() > 1)
            probed[isSideways] = probeRunsBackwards(index, isSideways, task);

        const bool runsBackwards = backwards == 0 ? probed.contains(isSideways) && probed[isSideways] : backwards > 0;
        m_pages[index].turnClockwise(isSideways ? (runsBackwards ? 1 : 3) : (runsBackwards ? 2 : 0));
    }
}

/// Where no two words follow each other, reads only the left or top end of one, and sees which letters those are.
bool Pdf::probeRunsBackwards(std::size_t page, bool isSideways, const Task& task) const
{
    // A part of a page is measured from the edge of the whole paper, however that is cropped.
    const std::string number = std::to_string(page + 1);
    const std::vector<Page> whole = readPages({"-f", number, "-l", number}, task);
    const std::span<const PlacedText> words = whole.empty() ? std::span<const PlacedText>() : whole.front().words;
    const auto word = std::ranges::find_if(words, [](const PlacedText& text) {
        const std::string_view signs = text.text;
        return unicode::characterCount(signs) == signs.size() && signs.size() > 1 && signs.front() != signs.back();
    });
    if (word == words.end())
        return false;

    const auto tenths = [](double points) { return std::to_string(std::lround(points * 10)); };
    constexpr double margin = 0.5;
    const double share = 1.5 / static_cast<double>(word->text.size());
    const std::string output =
        outputOf({"pdftotext", "-f", number, "-l", number, "-r", "720", "-x", tenths(word->left - margin), "-y",
                  tenths(word->top - margin), "-W", tenths(margin + word->width() * (isSideways ? 1 : share)), "-H",
                  tenths(margin + word->height() * (isSideways ? share : 1)), file(), "-"},
                 task);
    const std::string_view end = trimmed(output, [](unsigned char c) { return c <= ' '; });
    return word->text.ends_with(end) && !word->text.starts_with(end);
}

} // namespace bingo::office
