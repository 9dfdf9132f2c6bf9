#include "ui/parts/text/text_files.h"

#include "core/io/files.h"
#include "core/source/file_bytes.h"
#include "ui/document/words.h"
#include "ui/parts/text/encoding_dialog.h"

#include <QFileInfo>

namespace bingo::ui {
namespace {

FileTexts asOnlyText(std::string text)
{
    FileTexts texts(1);
    texts.front().text = std::move(text);
    return texts;
}

/// `encoding` is set if the user names one.
std::vector<FileTexts> readFiles(const Context& context, const QStringList& paths,
                                 const std::function<FileTexts(std::string, const Task&)>& textsOf,
                                 std::string& encoding)
{
    std::vector<FileTexts> files(paths.size());
    std::vector<UnknownEncoding> undecoded;
    QStringList undecodedPaths;
    forEachFile(context, paths, [&](qsizetype index, const Task& task) {
        try {
            files[index] = textsOf(readFile(toPath(paths[index])), task);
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
    forEachFile(context, paths, [&](qsizetype index, const Task&) {
        if (const qsizetype place = undecodedPaths.indexOf(paths[index]); place >= 0)
            files[index] = asOnlyText(decodeText(undecoded[place].bytes(), encoding));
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
    const auto decode = [&read](std::string bytes, const Task&) {
        read.file.checksum = checksumOfFile(bytes);
        return asOnlyText(decodeText(std::move(bytes)));
    };
    read.text = std::move(readFiles(context, {path}, decode, read.file.encoding).front().front().text);
    return read;
}

std::vector<FileTexts> readTableFiles(const Context& context, const QStringList& paths)
{
    std::string encoding;
    return readFiles(context, paths, importing::textsOf, encoding);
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
