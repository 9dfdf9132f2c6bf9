#pragma once

#include <QDateTime>
#include <QList>
#include <QString>

/// Matches that have no name yet. They are ordinary match files in the user's data folder.
namespace bingo::ui::drafts {

/// A path that is not in use. The folder is made if it can be.
[[nodiscard]] QString newPath(const QString& title);

[[nodiscard]] bool isDraft(const QString& path);

/// A word game is started before it has a title. Its draft goes by whichever its match has now.
[[nodiscard]] bool isUntitled(const QString& path);
[[nodiscard]] QString titleOfUntitled(const std::string& own);
/// What to call a match file: a draft's title, or any other file's name.
[[nodiscard]] QString titleOf(const QString& path);

/// The title without the extension of a file that it came from. A title such as "St. Mary's" stays whole.
[[nodiscard]] QString baseNameOf(const QString& path);

/// Including the changes that a draft of format 1 has in its write-ahead log.
[[nodiscard]] QDateTime lastChanged(const QString& path);

/// The drafts that no window has open, newest first.
[[nodiscard]] QStringList resumable();

} // namespace bingo::ui::drafts
