#pragma once

#include "core/import/sources/source.h"
#include "core/model/source.h"
#include "ui/document/context.h"

/// The window's one way to read a user's files of text. It works off the GUI thread, and asks for the encoding of
/// text that is not UTF-8. These throw an Error, or Cancelled if the user gives up.
namespace bingo::ui {

[[nodiscard]] std::string readTextFile(const Context& context, const QString& path);

struct ReadText {
    std::string text;
    /// It has yet to be told how long the log is.
    SourceFile file;
};
/// The same, for a text that may be written back.
[[nodiscard]] ReadText readTextToEdit(const Context& context, const QString& path);

/// A plain file or a PDF, or the sheets of a workbook.
using FileSources = std::vector<importing::Source>;

/// One question serves for all the files.
[[nodiscard]] std::vector<FileSources> readCardFiles(const Context& context, const QStringList& paths);
/// The same for a list, which has a lower limit.
[[nodiscard]] FileSources readListFile(const Context& context, const QString& path);

/// Does `work` for the index of each file. Where there are several, an Error names the file.
void forEachFile(const Context& context, const QStringList& paths,
                 const std::function<void(qsizetype, const Task&)>& work);

/// The name of one file, or the number of several.
[[nodiscard]] QString titleOfFiles(const QStringList& paths);

} // namespace bingo::ui
