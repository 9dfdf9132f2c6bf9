#include "ui/patterns/own_patterns.h"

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

std::vector<LibraryPattern> allBut(const std::string& name)
{
    std::vector<LibraryPattern> patterns = load();
    std::erase_if(patterns, [&](const LibraryPattern& pattern) { return pattern.name == name; });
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
                        .arg(libraryFile(), Words::number(error.problems().front().line), error.what())
                        .toStdString());
    }
}

void save(const LibraryPattern& pattern)
{
    std::vector<LibraryPattern> patterns = allBut(pattern.name);
    patterns.push_back(pattern);
    store(patterns);
}

void remove(const std::string& name)
{
    store(allBut(name));
}

} // namespace bingo::ui::ownPatterns
