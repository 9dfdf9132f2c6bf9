#include "ui/parts/files/opener.h"

#include "core/edit/new_matches.h"
#include "core/import/lists/call_list.h"
#include "core/import/lists/word_list.h"
#include "core/io/cage_calls.h"
#include "core/io/name_list.h"
#include "core/io/text_decoding.h"
#include "core/io/text_scanning.h"
#include "core/model/life.h"
#include "core/random/random.h"
#include "core/source/source_text.h"
#include "core/store/kept_copy.h"
#include "core/words/paper.h"
#include "core/words/word_edits.h"
#include "ui/document/words.h"
#include "ui/parts/files/call_files.h"
#include "ui/parts/files/card_placing.h"
#include "ui/parts/files/drafts.h"
#include "ui/parts/files/output_dialog.h"
#include "ui/parts/files/recovery.h"
#include "ui/parts/import/import_dialog.h"
#include "ui/parts/text/text_files.h"

#include <QFileInfo>

namespace bingo::ui {
namespace {

[[noreturn]] void refuseWholeGames()
{
    throw Error(Opener::tr("this file holds whole games; use File > Open for it").toStdString());
}

/// A text of no known kind may still have cards that the user can point at.
bool holdsWholeGames(std::string_view text)
{
    try {
        const FileKind kind = kindOfText(text);
        return kind == FileKind::Script || kind == FileKind::Stack;
    } catch (const InputError&) {
        if (!LineReader(text).next())
            throw;
        return false;
    }
}

FileSources sheetsOnShow(const ImportSources& sources)
{
    FileSources sheets;
    for (const ImportSource& source : sources) {
        if (!source.batch.source.isHidden || source.isTaken)
            sheets.push_back(source.batch.source);
    }
    return sheets;
}

void refuseMatchFile(const QString& path)
{
    if (FileLock::isHeld(toPath(path)) || isMatchFile(toPath(path)))
        refuseWholeGames();
}

} // namespace

Opener::Opener(const Context& context, MatchKeeper& keeper)
    : QObject(context.window)
    , m_context(context)
    , m_keeper(keeper)
{
    connect(&context.document, &Document::replaced, this, [this] { m_lastOutput.clear(); });
}

void Opener::openFile(const QString& path)
{
    const QString name = drafts::titleOf(path);
    m_context.attempt(tr("“%1” could not be opened").arg(name), [&] {
        if (isMatchFile(toPath(path))) {
            openMatch(path);
        } else if (importing::isOfficeFile(peekFile(toPath(path), 8))) {
            addCards(readSources({path}), name, MatchKeeper::Origin::Repeatable, false);
            noteRecentFile(path);
        } else if (!resumesChangesTo(path)) {
            refuseMatchFile(path);
            auto [text, file] = readTextToEdit(m_context, path);
            openText(std::move(text), name, MatchKeeper::Origin::Repeatable, file);
            noteRecentFile(path);
        }
    });
}

void Opener::openFiles(const QStringList& paths)
{
    if (paths.size() == 1)
        openFile(paths.front());
    else if (!paths.isEmpty())
        m_context.attempt(tr("The files could not be opened together"), [&] {
            addCards(readSources(paths), titleOfFiles(paths), MatchKeeper::Origin::Repeatable, false);
        });
}

void Opener::openMatch(const QString& path)
{
    QStringList warnings;
    try {
        if (!m_keeper.open(path))
            return;
    } catch (const StoreError& error) {
        if (!error.isDamage())
            throw;
        const auto losses = Recovery(m_context, m_keeper).rescue(path, error);
        if (!losses)
            return;
        warnings = *losses;
    }
    if (const auto strayLog = m_context.document.session().strayLog(); !strayLog.empty())
        warnings << tr("The file was opened as it is. An old log beside it belonged to another state of the file, and "
                       "has been set aside as “%1”.")
                        .arg(fromPath(strayLog.filename()));
    warnings += Recovery(m_context, m_keeper).offerKeptCopy();
    if (m_keeper.hasName() && m_context.document.session().needsUpgrade())
        warnings << tr("This file is from an earlier release. Your first change gives it a newer format, which that "
                       "release cannot open, and keeps the old file beside it.");
    announce(FileKind::MatchFile, warnings);
}

void Opener::restoreBackup()
{
    m_context.attempt(tr("The backup could not be opened"), [this] {
        if (Recovery(m_context, m_keeper).restoreBackup(fromPath(m_context.document.session().path())))
            announce(FileKind::MatchFile, {});
    });
}

void Opener::openPasted(const QString& text)
{
    m_context.attempt(tr("The pasted text could not be read"), [&] {
        openText(decodeText(text.toStdString()), tr("Pasted text"), MatchKeeper::Origin::Unique);
    });
}

void Opener::openExample(const QString& resource, const QString& title)
{
    QFile file(resource);
    file.open(QIODevice::ReadOnly);
    m_context.attempt(tr("“%1” could not be opened").arg(title),
                      [&] { openText(file.readAll().toStdString(), title, MatchKeeper::Origin::Repeatable); });
}

void Opener::loadCalls(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    m_context.attempt(tr("The calls in “%1” were not loaded").arg(name), [&] {
        refuseMatchFile(path);
        addCalls(readListFile(m_context, path), name);
    });
}

void Opener::importCards(const QStringList& paths)
{
    m_context.attempt(tr("The cards in “%1” were not imported").arg(titleOfFiles(paths)), [&] {
        addCards(readSources(paths), titleOfFiles(paths), MatchKeeper::Origin::Repeatable, true);
    });
}

bool Opener::startWithCards(const QStringList& paths, const std::function<bool(Deck)>& start)
{
    auto choice =
        ImportDialog(readSources(paths), titleOfFiles(paths), {ImportDialog::Destination::NewMatch}, m_context).ask();
    if (!choice || !start(takeDeck(m_context, choice->outcome.joined.imported)))
        return false;
    announce(FileKind::Cards, choice->outcome.reminders());
    return true;
}

ImportSources Opener::readSources(const QStringList& paths) const
{
    forEachFile(m_context, paths, [&paths](qsizetype index, const Task&) { refuseMatchFile(paths[index]); });
    const std::vector<FileSources> files = readCardFiles(m_context, paths);
    ImportSources sources;
    forEachFile(m_context, paths, [&](qsizetype index, const Task&) {
        if (const auto& table = files[index].front().table;
            table && table->kind == importing::Table::Kind::Text && holdsWholeGames(table->text))
            refuseWholeGames();
        sources += sourcesOf(QFileInfo(paths[index]).fileName(), files[index], asCount(index));
    });
    return sources;
}

void Opener::openText(std::string text, const QString& title, MatchKeeper::Origin origin,
                      const std::optional<SourceFile>& file)
{
    if (const auto output = kindOfOutput(text); output && offerComparison(*output, text, title))
        return;
    const QString path = file ? toQString(file->path) : QString();
    if (const bool isHeaded = importing::hasWordHeading({.text = text.substr(0, text.find('\n'))});
        isHeaded || looksLikeNames(text))
        return openList(toQString(text), title, path, !isHeaded);
    FileKind kind{};
    try {
        kind = kindOfText(text);
    } catch (const InputError&) {
        const auto first = LineReader(text).next();
        if (m_context.document.isOpen() || !first)
            throw;
        const Prompts::Question question{
            tr("Is “%1” a list of words or songs?").arg(title),
            tr("It starts with “%1”, and holds no games, cards or calls.").arg(Words::shortened(first->text)),
            {tr("&Make Cards from It")}};
        if (m_context.prompts.ask(m_context.window, question))
            openList(toQString(text), title, path, false);
        return;
    }
    if (kind == FileKind::Cards) {
        // What is pasted is meant for the match at hand; a file that is opened takes its place.
        addCards(sourcesOf(title, {importing::Source::ofText(std::move(text))}), title, origin,
                 origin == MatchKeeper::Origin::Unique);
        return;
    }
    if (kind == FileKind::CallList) {
        if (m_context.document.isEditable())
            addCalls({importing::Source::ofText(std::move(text))}, title);
        else
            startFromCalls(text, title);
        return;
    }
    openGames(kind, std::move(text), title, origin, file);
}

void Opener::openList(const QString& text, const QString& title, const QString& path, bool mayBeNames)
{
    const Document& document = m_context.document;
    const bool takesWords = document.isEditable() && hasWordGame(document.match());
    std::optional<int> answer = mayBeNames ? 0 : 1;
    if (mayBeNames && (takesWords || !document.isEditable()))
        answer = m_context.prompts.ask(
            m_context.window,
            {tr("What is in “%1”?").arg(title),
             tr("It is a list that starts with “%1”.").arg(Words::shortened(text.trimmed().section('\n', 0, 0))),
             {tr("&Players' Names"), tr("&Words for the Cards")}});
    if (answer == 0 && (document.isEditable() || m_keeper.start(emptyScript(), title, MatchKeeper::Origin::Empty)))
        emit namesRead(text);
    else if (answer == 1 &&
             (takesWords || m_keeper.start(newWordMatch(systemRandom()()), title, MatchKeeper::Origin::Empty)))
        emit wordsRead(text, path);
}

bool Opener::resumesChangesTo(const QString& path)
{
    const QStringList kept = drafts::resumable();
    const auto draft = std::ranges::find_if(kept, [file = QFileInfo(path)](const QString& other) {
        const QString text = toQString(textAwaitingChangesOf(toPath(other)));
        return !text.isEmpty() && QFileInfo(text) == file;
    });
    if (draft == kept.end())
        return false;
    const Prompts::Question question{tr("“%1” lacks changes that you have made").arg(QFileInfo(path).fileName()),
                                     tr("They were kept on %1, but not saved to the file.")
                                         .arg(QLocale().toString(drafts::lastChanged(*draft), QLocale::ShortFormat)),
                                     {tr("&Go On with Them"), tr("&Open the File as It Is")}};
    const auto answer = m_context.prompts.ask(m_context.window, question);
    if (answer == 0)
        openMatch(*draft);
    return answer != 1;
}

void Opener::openGames(FileKind kind, std::string text, const QString& title, MatchKeeper::Origin origin,
                       std::optional<SourceFile> file)
{
    const TextKind form = kind == FileKind::Stack ? TextKind::Stack : TextKind::Script;
    const std::string mendable = text.size() <= longestEditedText ? text : std::string();
    Diagnostics diagnostics;
    Match match;
    try {
        match = m_context.waiter.waitFor(tr("Reading “%1”…").arg(title), [&](const Task& task) {
            return matchForText(form, std::move(text), diagnostics, task);
        });
    } catch (const InputError& error) {
        if (mendable.empty())
            throw;
        constexpr qsizetype mostListed = 8;
        const QStringList problems = describe(error.problems());
        const Prompts::Question question{tr("“%1” could not be opened").arg(title),
                                         problems.mid(0, mostListed).join('\n') +
                                             (problems.size() > mostListed ? "\n…" : ""),
                                         {tr("&Mend It Here")}};
        if (!m_context.prompts.ask(m_context.window, question))
            return;
        match = matchForMistakenText(form, mendable);
    }
    if (file && match.source()) {
        file->savedSteps = 1;
        match.setSourceFile(std::move(file));
    }
    const bool hasMistake = match.source() && match.source()->mistaken;
    if (m_keeper.start(std::move(match), title, origin))
        announce(kind, hasMistake ? QStringList() : describe(diagnostics.warnings()));
}

bool Opener::offerComparison(TextKind kind, const std::string& output, const QString& title)
{
    const auto fitsOpenMatch = [&] {
        return m_context.document.isOpen() && kindOfReport(m_context.document.match()) == kind;
    };
    const Prompts::Question question{
        tr("“%1” looks like someone's answers").arg(title),
        fitsOpenMatch()
            ? tr("Bingo Desk can compare them with the right answers for “%1”.").arg(m_keeper.title())
            : tr("Bingo Desk can compare them with the right answers, if you open the games that they are for."),
        {fitsOpenMatch() ? tr("&Compare") : tr("&Choose the Games…"), tr("It Is Something &Else")}};
    const auto answer = m_context.prompts.ask(m_context.window, question);
    if (answer != 0)
        return !answer;
    if (!fitsOpenMatch()) {
        if (const QString games = m_context.prompts.fileToOpen(m_context.window, tr("Open games or cards"));
            !games.isEmpty())
            openFile(games);
    }
    if (fitsOpenMatch()) {
        m_lastOutput = toQString(output);
        compareOutput();
    }
    return true;
}

void Opener::compareOutput()
{
    OutputDialog dialog(m_context, m_lastOutput);
    const bool choosesGame = dialog.exec() == QDialog::Accepted;
    m_lastOutput = dialog.output();
    if (choosesGame) {
        m_context.document.showGame(dialog.chosenGame());
        emit differenceChosen();
    }
}

void Opener::addCards(const ImportSources& sources, const QString& title, MatchKeeper::Origin origin,
                      bool prefersOpenMatch)
{
    const Document& document = m_context.document;
    ImportDialog dialog(sources, title, destinationsFor(document, prefersOpenMatch), m_context);
    const FileSources sheets = sheetsOnShow(sources);
    const bool mayBeList = sources.back().file == 0 && !sources.back().batch.source.pdf;
    if (mayBeList && document.isEditable())
        dialog.offerAsList(tr("They &Are Calls"));
    else if (mayBeList && !sheets.empty() && sheets.front().table)
        dialog.offerAsList(tr("They &Are Words for Cards"));
    // Cards that are opened while others are being checked are likely to be checked too.
    dialog.offerChecking(document.isOpen() && document.match().job() == Job::CheckCards);
    auto choice = std::move(dialog).ask();
    if (!choice)
        return;
    if (choice->isList && document.isEditable())
        return addCalls(sheets, title);
    if (choice->isList)
        return openList(toQString(sheets.front().table->text), title, {}, false);

    if (placeCards(m_context, m_keeper, *choice, title, origin))
        announce(FileKind::Cards, choice->outcome.reminders());
    else if (!choice->work.isEmpty())
        addCards(choice->work, title, origin, prefersOpenMatch);
}

void Opener::addCalls(const FileSources& sheets, const QString& title)
{
    if (const auto warnings = loadCallList(m_context, title, sheets))
        announce(FileKind::CallList, *warnings);
}

void Opener::startFromCalls(const std::string& text, const QString& title)
{
    Diagnostics diagnostics;
    Match match = m_context.waiter.waitFor(tr("Reading the calls…"), [&](const Task&) {
        return matchForCalls(importing::callsIn({.text = text}, {}, false), diagnostics);
    });
    finishPlayedGames(match, match.prizeCount() - 1);
    if (m_keeper.start(std::move(match), title, MatchKeeper::Origin::Repeatable))
        announce(FileKind::CallList, describe(diagnostics.warnings()));
}

void Opener::announce(FileKind kind, const QStringList& warnings)
{
    emit warned(warnings);
    emit opened(kind);
}

} // namespace bingo::ui
