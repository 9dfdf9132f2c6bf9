#include "ui/parts/text/text_files.h"

#include "core/import/lists/list_layout.h"
#include "core/io/files.h"
#include "core/source/file_bytes.h"
#include "ui/document/words.h"
#include "ui/parts/text/encoding_dialog.h"

#include <QFileInfo>

namespace bingo::ui {
namespace {

/// Gives the bytes of each file to `decode(bytes, encoding, task)`. `encoding` is set if the user names one.
template <typename Decode>
auto readFiles(const Context& context, const QStringList& paths, SizeLimit limit, Decode decode, std::string& encoding)
{
    std::vector<decltype(decode({}, {}, {}))> files(paths.size());
    std::vector<UnknownEncoding> undecoded;
    QStringList undecodedPaths;
    forEachFile(context, paths, [&](qsizetype index, const Task& task) {
        try {
            files[index] = decode(readFile(toPath(paths[index]), limit), {}, task);
        } catch (const UnknownEncoding& file) {
            undecoded.push_back(file);
            undecodedPaths << paths[index];
        }
    });
    if (undecoded.empty())
        return files;

    EncodingDialog dialog(titleOfFiles(undecodedPaths), undecoded, context.window);
    if (dialog.exec() == QDialog::Rejected)
        throw Cancelled();
    encoding = dialog.encoding();
    forEachFile(context, paths, [&](qsizetype index, const Task& task) {
        if (const qsizetype place = undecodedPaths.indexOf(paths[index]); place >= 0)
            files[index] = decode(undecoded[place].bytes(), encoding, task);
    });
    return files;
}

} // namespace

std::string readTextFile(const Context& context, const QString& path)
{
    return readTextToEdit(context, path).text;
}

ReadText readTextToEdit(const Context& context, const QString& path)
{
    ReadText read{{}, {QFileInfo(path).absoluteFilePath().toStdString()}};
    const auto decode = [&read](std::string bytes, const std::string& encoding, const Task&) {
        read.file.checksum = checksumOfFile(bytes);
        return decodeText(std::move(bytes), encoding);
    };
    read.text = std::move(readFiles(context, {path}, limits::checkFileBytes, decode, read.file.encoding).front());
    return read;
}

std::vector<FileSources> readCardFiles(const Context& context, const QStringList& paths)
{
    const auto decode = [](std::string bytes, const std::string& encoding, const Task& task) {
        return importing::sourcesOf(std::move(bytes), encoding, limits::fileBytes, task);
    };
    std::string encoding;
    return readFiles(context, paths, limits::checkFileBytes, decode, encoding);
}

FileSources readListFile(const Context& context, const QString& path)
{
    std::string encoding;
    return readFiles(context, {path}, limits::checkListFileBytes, &importing::sourcesOfList, encoding).front();
}

void forEachFile(const Context& context, const QStringList& paths,
                 const std::function<void(qsizetype, const Task&)>& work)
{
    context.waiter.run(Words::tr("Reading “%1”…").arg(titleOfFiles(paths)), [&](const Task& task) {
        for (qsizetype index = 0; index < paths.size(); ++index) {
            try {
                work(index, task.nthOf(index, paths.size()));
            } catch (const Error& error) {
                if (paths.size() == 1)
                    throw;
                const auto* input = dynamic_cast<const InputError*>(&error);
                const QString cause = input != nullptr ? describe(input->problems()).front() : error.what();
                throw Error(Words::tr("“%1”: %2").arg(QFileInfo(paths[index]).fileName(), cause).toStdString());
            }
        }
    });
}

QString titleOfFiles(const QStringList& paths)
{
    return paths.size() == 1 ? QFileInfo(paths.front()).fileName()
                             : Words::tr("%Ln file(s)", nullptr, asCount(paths.size()));
}

} // namespace bingo::ui
