#include "ui/parts/patterns/own_patterns.h"

#include "core/io/files.h"
#include "core/io/text_decoding.h"
#include "ui/document/words.h"

#include <QDir>
#include <QStandardPaths>

namespace bingo::ui::ownPatterns {
namespace {

QString libraryFile()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/patterns.txt";
}

std::vector<LibraryPattern> allBut(const LibraryPattern& one)
{
    std::vector<LibraryPattern> patterns = load();
    std::erase_if(patterns, [&](const LibraryPattern& pattern) {
        return pattern.name == one.name && pattern.design.grid == one.design.grid;
    });
    return patterns;
}

void store(const std::vector<LibraryPattern>& patterns)
{
    QDir().mkpath(QFileInfo(libraryFile()).path());
    writeFileAtomically(toPath(libraryFile()), writePatternLibrary(patterns));
}

} // namespace

std::vector<LibraryPattern> load()
{
    if (!QFileInfo::exists(libraryFile()))
        return {};
    try {
        return readPatternLibrary(decodeText(readFile(toPath(libraryFile()))));
    } catch (const InputError& error) {
        throw Error(Words::tr("your patterns in %1 cannot be read, at line %2: %3")
                        .arg(QDir::toNativeSeparators(libraryFile()), Words::number(error.problems().front().line),
                             error.what())
                        .toStdString());
    }
}

void save(const LibraryPattern& pattern)
{
    std::vector<LibraryPattern> patterns = allBut(pattern);
    patterns.push_back(pattern);
    store(patterns);
}

void remove(const LibraryPattern& pattern)
{
    store(allBut(pattern));
}

} // namespace bingo::ui::ownPatterns
