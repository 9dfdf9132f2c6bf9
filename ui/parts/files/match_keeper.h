#pragma once

#include "core/store/backups.h"
#include "ui/document/context.h"
#include "ui/parts/files/safety_copy.h"
#include "ui/parts/files/text_keeper.h"

namespace bingo::ui {

/// Decides where the open match is kept, and sees that none is dropped unasked.
class MatchKeeper : public QObject {
    Q_OBJECT

public:
    /// Of these, only a unique match would be a loss before it has been edited.
    enum class Origin : std::uint8_t { Empty, Repeatable, Unique };

    explicit MatchKeeper(const Context& context);

    /// Opens a new match, kept as a draft, in place of the present one. False if the user would rather keep that.
    /// Like open(), it throws Cancelled if the user stops it.
    bool start(Match match, const QString& title, Origin origin);

    /// The same for a match that brings its log.
    bool start(MatchRecord record, const QString& title, Origin origin);

    /// The same for a match file. Throws an Error if it cannot be read.
    bool open(const QString& path, Origin origin = Origin::Unique);

    /// Carries on from a draft, which takes the place of what the open file holds, and is its safety copy until that
    /// has been written. If the file is only for viewing, it opens the draft. Throws what open() throws.
    void takeOverFrom(const QString& draft);

    /// A script or stack becomes a match file if it is given that extension, and otherwise stays text.
    bool saveAs();

    /// Writes a script or stack to its text file. Asks for a name if there is none, and otherwise looks at the disk
    /// and writes the file again if need be.
    bool save();
    void retry();

    bool close();

    struct Aside {
        /// Empty if no match is left to open.
        QString path;
        Origin origin;
    };
    /// Closes a match that will be taken up again at once, so even a draft is kept without a question. Nothing if the
    /// user wants it to stay open.
    [[nodiscard]] std::optional<Aside> putAside();
    void takeUp(const Aside& aside);

    /// Closing would lose them, so it asks first.
    void noteUnenteredCalls(const QString& text) { m_unenteredCalls = text.trimmed(); }

    /// Deletes a draft that is not open, after asking.
    void discardDraft(const QString& path);

    [[nodiscard]] TextKeeper& text() const { return *m_text; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool hasName() const;

    /// Where a match that is safe on the disk stands.
    [[nodiscard]] QString status() const;
    /// With the folder of a file, since a copy of it has the same name.
    [[nodiscard]] QString fullTitle() const;

    /// Why the match is not being saved, or cannot be edited.
    [[nodiscard]] QString problem() const;

signals:
    /// The title, the problem or the list of drafts has changed.
    void changed();

private:
    enum class Parting : std::uint8_t { Stay, Keep, Discard };

    [[nodiscard]] bool isUntouched() const;
    Parting askToPart();
    [[nodiscard]] bool mayDropUnenteredCalls() const;
    void switchTo(std::optional<Session> session, Parting parting, const QString& path, Origin origin);
    bool saveAsMatchFile();
    bool saveAsText(const QString& path);
    bool saveTo(const QString& path);
    bool saveInPlace();
    void backUp();
    void keepSafetyCopy();
    void remember();

    Context m_context;
    TextKeeper* m_text;
    /// Where the match is kept, or should be if writing has failed.
    QString m_path;
    SafetyCopy m_safetyCopy;
    QString m_unenteredCalls;
    Origin m_origin = Origin::Repeatable;
};

/// Those in the user's data folder.
[[nodiscard]] Backups userBackups();

/// Puts a file first in the list of recent ones.
void noteRecentFile(const QString& path);

} // namespace bingo::ui
