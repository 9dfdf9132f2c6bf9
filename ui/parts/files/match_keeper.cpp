#include "ui/parts/files/match_keeper.h"

#include "core/io/input.h"
#include "core/store/schema.h"
#include "core/store/whole_file.h"
#include "core/words/word_edits.h"
#include "ui/document/settings.h"
#include "ui/document/words.h"
#include "ui/parts/files/drafts.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace bingo::ui {
namespace {

void removeDraft(const QString& path)
{
    removeMatchFile(toPath(path));
    // That of a draft which has been upgraded.
    for (int version = 1; version < schema::newestVersion; ++version)
        QFile::remove(QString("%1.version-%2").arg(path, QString::number(version)));
}

/// The game must go on without one.
void tryToBackUp(const std::function<void()>& backUp)
{
    try {
        backUp();
    } catch (const Error& error) {
        qInfo("No backup was made: %s", error.what());
    }
}

/// A draft that cannot be deleted is merely offered again.
void tryToRemoveDraft(const QString& path)
{
    try {
        if (drafts::isDraft(path))
            removeDraft(path);
    } catch (const Error& error) {
        qInfo("A draft was left in place: %s", error.what());
    }
}

} // namespace

MatchKeeper::MatchKeeper(const Context& context)
    : QObject(context.window)
    , m_context(context)
    , m_text(new TextKeeper(context, this))
{
    connect(&context.document, &Document::gameFinished, this, &MatchKeeper::backUp);
    connect(&context.document, &Document::logged, this, &MatchKeeper::keepSafetyCopy);
    connect(&context.document, &Document::storageChanged, this, &MatchKeeper::keepSafetyCopy);
}

bool MatchKeeper::start(Match match, const QString& title, Origin origin)
{
    return start(startRecord(std::move(match), tr("Start from “%1”").arg(title).toStdString()), title, origin);
}

bool MatchKeeper::start(MatchRecord record, const QString& title, Origin origin)
{
    if (record.match.games().empty())
        throw Error(tr("it holds no games").toStdString());
    const Parting parting = askToPart();
    if (parting == Parting::Stay)
        return false;

    const QString path = drafts::newPath(awaitsWords(record.match) ? QString() : title);
    Session session(std::move(record));
    try {
        m_context.waiter.run(tr("Making it safe…"), [&](const Task& task) { session.saveAs(toPath(path), task); });
    } catch (const Error& error) {
        // The game must be playable all the same. The session knows the problem, and the window shows it.
        qInfo("The draft was not written: %s", error.what());
    }
    switchTo(std::move(session), parting, path, origin);
    return true;
}

bool MatchKeeper::open(const QString& path, Origin origin)
{
    const QString resolved = fromPath(resolvedPath(toPath(path)));
    m_context.document.checkFile();
    if (resolved == m_path && m_context.document.session().storage() == Storage::Saved)
        return true;
    // Reading it first means that a bad file never leads to a question about the open match.
    Session session =
        m_context.waiter.waitFor(tr("Opening…"), [&](const Task& task) { return Session::open(toPath(path), task); });
    if (session.match().games().empty())
        throw Error(tr("it holds no games").toStdString());
    const Parting parting = askToPart();
    if (parting == Parting::Stay)
        return false;
    switchTo(std::move(session), resolved == m_path ? Parting::Keep : parting, resolved, origin);
    return true;
}

void MatchKeeper::takeOverFrom(const QString& draft)
{
    if (!m_context.document.isEditable()) {
        open(draft);
        return;
    }
    MatchRecord record =
        m_context.waiter.waitFor(tr("Opening…"), [&](const Task& task) { return readMatchFile(toPath(draft), task); });
    m_safetyCopy.adopt(toPath(draft));
    m_context.document.replaceRecord(std::move(record));
    try {
        m_context.document.save();
    } catch (const Error& error) {
        // The session knows the problem, and the window shows it.
        qInfo("The file was not brought up to date: %s", error.what());
    }
    remember();
}

bool MatchKeeper::saveAs()
{
    if (!m_context.document.match().source() || hasName())
        return saveAsMatchFile();
    const QStringList filters{tr("Text (*.txt)"), tr("Bingo Desk files (*.bingo)")};
    const QString path =
        m_text->path().isEmpty()
            ? m_context.prompts.fileToSave(m_context.window, tr("Save as"), drafts::baseNameOf(m_path) + ".bingo",
                                           filters[1] + ";;" + filters[0])
            : m_context.prompts.fileToSave(m_context.window, tr("Save as"), m_text->pathToOffer(), filters.join(";;"));
    return !path.isEmpty() && (path.endsWith(".bingo", Qt::CaseInsensitive) ? saveTo(path) : saveAsText(path));
}

bool MatchKeeper::saveAsMatchFile()
{
    const QString suggestion = drafts::baseNameOf(m_path) + ".bingo";
    const QString path =
        m_context.prompts.fileToSave(m_context.window, tr("Save as"), suggestion, tr("Bingo Desk files (*.bingo)"));
    return !path.isEmpty() && saveTo(path);
}

bool MatchKeeper::saveAsText(const QString& path)
{
    const TextKeeper::Outcome outcome = m_text->saveTo(path);
    if (outcome != TextKeeper::Outcome::Saved)
        return outcome == TextKeeper::Outcome::MatchFileWanted && saveAsMatchFile();
    noteRecentFile(path);
    settings::lastMatch.set(path);
    emit changed();
    return true;
}

bool MatchKeeper::save()
{
    if (!m_text->path().isEmpty())
        return m_text->isReadOnly() ? saveAs() : saveAsText(m_text->path());
    if (!hasName() || m_context.document.session().storage() == Storage::ViewOnly)
        return saveAs();
    if (!saveInPlace())
        return false;
    m_context.remark(tr("Saved. Every change is saved as you make it."));
    return true;
}

void MatchKeeper::retry()
{
    if (m_context.document.isEditable())
        saveInPlace();
    else
        m_context.attempt(tr("“%1” could not be opened").arg(title()), [this] { open(m_path); });
}

bool MatchKeeper::close()
{
    const Parting parting = askToPart();
    if (parting != Parting::Stay)
        switchTo(std::nullopt, parting, {}, Origin::Repeatable);
    return parting != Parting::Stay;
}

std::optional<MatchKeeper::Aside> MatchKeeper::putAside()
{
    m_context.document.checkFile();
    Parting parting = Parting::Keep;
    if (m_context.document.session().storage() == Storage::NotSaved)
        parting = askToPart();
    else if (!mayDropUnenteredCalls())
        parting = Parting::Stay;
    if (parting == Parting::Stay)
        return std::nullopt;
    Aside aside{parting == Parting::Keep ? m_path : QString(), m_origin};
    m_unenteredCalls.clear();
    switchTo(std::nullopt, parting, {}, Origin::Repeatable);
    return aside;
}

void MatchKeeper::takeUp(const Aside& aside)
{
    if (!aside.path.isEmpty())
        m_context.attempt(tr("“%1” could not be opened").arg(drafts::titleOf(aside.path)),
                          [&] { open(aside.path, aside.origin); });
}

void MatchKeeper::discardDraft(const QString& path)
{
    const Prompts::Question question{
        tr("Discard “%1”?").arg(drafts::titleOf(path)), tr("This cannot be undone."), {tr("&Discard")}};
    if (m_context.prompts.ask(m_context.window, question)) {
        m_context.attempt(tr("Nothing was discarded"), [&] { removeDraft(path); });
        userBackups().forget(toPath(path));
        emit changed();
    }
}

QString MatchKeeper::title() const
{
    if (drafts::isUntitled(m_path))
        return drafts::titleOfUntitled(m_context.document.match().event().title);
    return m_text->path().isEmpty() ? drafts::titleOf(m_path) : QFileInfo(m_text->path()).fileName();
}

QString MatchKeeper::fullTitle() const
{
    const QString file = hasName() ? m_path : m_text->path();
    return file.isEmpty() ? title() : tr("%1 in %2").arg(title(), QFileInfo(file).dir().dirName());
}

bool MatchKeeper::hasName() const
{
    return !m_path.isEmpty() && !drafts::isDraft(m_path);
}

bool MatchKeeper::isUntouched() const
{
    return !hasName() && m_origin != Origin::Unique && m_context.document.session().log().size() <= 1;
}

QString MatchKeeper::status() const
{
    if (!isUntouched() && !m_text->path().isEmpty()) {
        if (m_text->isSaved())
            return tr("%1 is up to date").arg(title());
        return m_text->isReadOnly() ? tr("Changes kept. %1 is read-only, so Save makes a copy.").arg(title())
                                    : tr("Changes kept. Save writes them to %1.").arg(title());
    }
    if (!isUntouched())
        return hasName() ? tr("Saved") : tr("Changes kept. Save to give them a name.");
    return m_origin == Origin::Empty ? tr("Nothing to save yet") : tr("Opened from %1, unchanged").arg(title());
}

QString MatchKeeper::problem() const
{
    return toQString(m_context.document.session().problem());
}

MatchKeeper::Parting MatchKeeper::askToPart()
{
    if (!mayDropUnenteredCalls())
        return Parting::Stay;
    m_context.document.checkFile();
    const Session& session = m_context.document.session();
    const bool isStored = session.storage() != Storage::NotSaved;
    if (!m_context.document.isEditable() || (hasName() && isStored))
        return Parting::Keep;
    if (isUntouched() || m_text->isSaved())
        return Parting::Discard;

    Prompts::Question question{tr("“%1” is not saved").arg(title()),
                               Words::sentence(problem()) + ' ' +
                                   tr("Save it, or what is not on the disk will be lost."),
                               {tr("&Save As…"), tr("&Discard")}};
    if (isStored) {
        question = {tr("Keep your work on “%1”?").arg(title()),
                    tr("If you keep it for later, the first screen offers to resume it."),
                    {tr("&Keep for Later"), tr("&Save As…"), tr("&Discard")}};
    }
    const bool hasTextFile = isStored && !m_text->path().isEmpty();
    if (hasTextFile)
        question.answers[1] = tr("&Save");
    const auto answer = m_context.prompts.ask(m_context.window, question);
    if (!answer)
        return Parting::Stay;
    if (*answer == question.answers.size() - 1)
        return Parting::Discard;
    if (isStored && *answer == 0)
        return Parting::Keep;
    if (!(hasTextFile ? save() : saveAs()))
        return Parting::Stay;
    // Once a text file holds the work, its draft is of no more use.
    return m_text->isSaved() ? Parting::Discard : Parting::Keep;
}

bool MatchKeeper::mayDropUnenteredCalls() const
{
    const Prompts::Question question{
        tr("“%1” is typed, but has not been called").arg(Words::shortened(m_unenteredCalls)),
        tr("To call it, choose Cancel and press Enter."),
        {tr("&Leave It Uncalled")},
        Prompts::Default::Cancel};
    // A finished game has refused it already.
    return m_unenteredCalls.isEmpty() || m_context.document.isFinished() ||
           m_context.prompts.ask(m_context.window, question).has_value();
}

void MatchKeeper::switchTo(std::optional<Session> session, Parting parting, const QString& path, Origin origin)
{
    // Even a match that is discarded can be had back, if anything was done in it.
    if (parting == Parting::Keep || m_context.document.session().log().size() > 1)
        backUp();
    m_safetyCopy.remove();
    const QString left = std::exchange(m_path, path);
    m_origin = origin;
    if (session)
        m_context.document.load(std::move(*session));
    else
        m_context.document.close();
    if (parting == Parting::Discard)
        tryToRemoveDraft(left);
    remember();
}

bool MatchKeeper::saveTo(const QString& path)
{
    // The user has agreed to replace what is there, but may have mistaken it.
    if (isMatchFile(toPath(path)) && !FileLock::isHeld(toPath(path)))
        m_context.waiter.run(tr("Backing up the file that is there…"), [&path](const Task&) {
            tryToBackUp([file = toPath(path)] { userBackups().keep(file, readMatchFile(file).log); });
        });
    if (!m_context.attempt(tr("The file was not saved"), [&] { m_context.document.saveAs(toPath(path)); }))
        return false;
    if (const QString left = std::exchange(m_path, fromPath(m_context.document.session().path()));
        left != m_path && drafts::isDraft(left)) {
        tryToRemoveDraft(left);
        userBackups().forget(toPath(left));
    }
    if (hasName())
        m_text->forgetFile();
    remember();
    return true;
}

bool MatchKeeper::saveInPlace()
{
    // A draft whose first write failed has no file to look at.
    if (m_context.document.session().path().empty())
        return saveTo(m_path);
    bool isReplaced = false;
    const bool ran = m_context.attempt(tr("The file was not saved"), [&] {
        try {
            m_context.document.save();
        } catch (const FileReplaced&) {
            isReplaced = true;
        }
    });
    if (isReplaced) {
        const Prompts::Question question{tr("Something else has changed “%1”").arg(title()),
                                         tr("It has been replaced, or changed by another window or program, so it is "
                                            "left as it is. Save these games "
                                            "under another name to keep both."),
                                         {tr("&Save As…")}};
        return m_context.prompts.ask(m_context.window, question) && saveAs();
    }
    remember();
    return ran;
}

void MatchKeeper::backUp()
{
    m_context.document.checkFile();
    const Session& session = m_context.document.session();
    if (session.storage() != Storage::Saved)
        return;
    const auto copy = [&session](const Task&) {
        tryToBackUp([&session] { userBackups().keep(session.path(), session.log()); });
    };
    // Copying more would freeze the window.
    if (constexpr std::size_t manyRows = 200'000; rowCountOf(session.record()) > manyRows)
        m_context.waiter.run(tr("Making a backup…"), copy);
    else
        copy({});
}

void MatchKeeper::keepSafetyCopy()
{
    const Document& document = m_context.document;
    if (document.isOpen() && document.session().storage() == Storage::NotSaved)
        m_safetyCopy.update(document.session().record(), tr("%1 (not saved)").arg(drafts::baseNameOf(m_path)));
    else
        m_safetyCopy.remove();
}

void MatchKeeper::remember()
{
    if (hasName()) {
        backUp();
        noteRecentFile(m_path);
        settings::lastMatch.set(m_path);
    }
    emit changed();
}

Backups userBackups()
{
    return Backups(toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/backups"));
}

void noteRecentFile(const QString& path)
{
    constexpr int mostRecent = 8;
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList files = settings::recentFiles.get();
    files.removeAll(absolute);
    files.prepend(absolute);
    settings::recentFiles.set(files.mid(0, mostRecent));
}

} // namespace bingo::ui
