#pragma once

#include "ui/document/context.h"

#include <QDateTime>
#include <QFileSystemWatcher>

namespace bingo::ui {

/// Writes a script or stack back to its text file, and notices when another program has changed that.
class TextKeeper : public QObject {
    Q_OBJECT

public:
    TextKeeper(const Context& context, QObject* parent);

    /// Empty unless the match has a text file. Only a draft has, since a match file may come from anyone.
    [[nodiscard]] QString path() const;
    /// Whether all that was done since that file was read or written has been undone.
    [[nodiscard]] bool isSaved() const;
    [[nodiscard]] bool isReadOnly() const;
    /// What Save As offers: the file itself, or a copy of one that is read-only.
    [[nodiscard]] QString pathToOffer() const;

    enum class Outcome : std::uint8_t { Saved, NotSaved, MatchFileWanted };
    /// Asks first if anything would be lost by it. The match must have a source.
    Outcome saveTo(const QString& target);
    /// For a match whose own file is the document from now on.
    void forgetFile();

    [[nodiscard]] bool isChangedOutside() const { return m_isChangedOutside; }
    void lookAtFile();
    /// Takes the file's text in place of the match's, as a step that can be undone.
    void loadChange();
    /// The next Save will write over it.
    void ignoreChange();

signals:
    void changed();

private:
    [[nodiscard]] std::optional<SourceFile> file() const;
    /// Nothing if the text is to be written all the same.
    [[nodiscard]] std::optional<Outcome> askAboutLosses(const QString& name,
                                                        const std::optional<QString>& obstacle) const;
    [[nodiscard]] bool mayOverwriteChange(const QString& name) const;
    void noteFile(const QString& step, SourceFile file);
    void watch();
    void setChangedOutside(bool isChanged);

    Context m_context;
    QFileSystemWatcher m_watcher;
    /// The size and time of the file when it was last looked at, which spares reading it again.
    std::pair<qint64, QDateTime> m_stamp;
    /// When the match was opened, or its file last noted. The undo stack is clean at that step.
    bool m_wasSaved = false;
    bool m_isChangedOutside = false;
};

} // namespace bingo::ui
