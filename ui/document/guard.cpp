#include "ui/document/guard.h"

#include "core/edit/book_edits.h"
#include "core/model/game_number.h"
#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

namespace bingo::ui {
namespace {

constexpr std::size_t mostExplained = 3;

// lupdate would file the texts of a function that returns Prompts::Question under Prompts.
using Question = Prompts::Question;

class Guard {
    Q_DECLARE_TR_FUNCTIONS(Guard)

public:
    static Question question(const Document::Doubt& doubt, const Match& match)
    {
        const std::span<const Objection> all = doubt.objections;
        QStringList detail;
        if (!doubt.warning.isEmpty())
            detail << doubt.warning;
        if (all.size() > mostExplained)
            detail << sumUp(all, match);
        else
            std::ranges::transform(all, std::back_inserter(detail),
                                   [&match](const Objection& objection) { return explain(objection, match); });

        if (doubt.direction == Direction::Do && all.front().concern != Concern::BegunGameIsDeleted &&
            all.front().effect.changesCards() && !deckInBooks(match))
            detail << (all.size() > 1
                           ? tr("To leave them alone, cancel and choose other games for the change to apply to.")
                           : tr("To leave that game alone, cancel and choose other games for the change to apply to."));

        const QString step = Words::shortened(doubt.step, 80);
        switch (doubt.direction) {
        case Direction::Undo:
            return {tr("Undo “%1”?").arg(step), detail.join("\n\n"), {tr("&Undo It")}, Prompts::Default::Cancel};
        case Direction::Redo:
            return {tr("Redo “%1”?").arg(step), detail.join("\n\n"), {tr("&Redo It")}, Prompts::Default::Cancel};
        case Direction::Do:
            break;
        }
        return {tr("%1?").arg(step), detail.join("\n\n"), {answerTo(all)}, Prompts::Default::Cancel};
    }

private:
    /// Of many games, those that get another winner are the ones to explain.
    static QStringList sumUp(std::span<const Objection> all, const Match& match)
    {
        std::vector<IndexSet::Run> games;
        QStringList explained;
        for (const Objection& objection : all) {
            const auto& results = objection.effect.results;
            if (!results || results->first.winners == results->second.winners)
                continue;
            if (games.size() < mostExplained)
                explained << explain(objection, match);
            const auto game = static_cast<std::uint32_t>(objection.effect.game);
            games.push_back({game, game + 1});
        }
        const QString count = tr("In all, %Ln game(s) would change.", nullptr, asCount(all.size()));
        const QString changed =
            games.size() == 1 ? tr("The winner would change in game %1.") : tr("The winner would change in games %1.");
        const QString winners = games.empty() ? tr("None would get another winner.")
                                              : changed.arg(Words::gameNumbers(IndexSet(games), match));
        if (games.empty())
            explained << explain(all.front(), match);
        explained.prepend(count + ' ' + winners);
        return explained;
    }

    static QString answerTo(std::span<const Objection> all)
    {
        const Concern concern = all.front().concern;
        if (concern == Concern::BegunGameIsDeleted)
            return tr("&Delete the Game");
        if (concern == Concern::CardsLeaveRunningGame)
            return tr("&Take Out of Play");

        return tr("&Make the Change");
    }

    static QString explain(const Objection& objection, const Match& match)
    {
        const GameEffect& effect = objection.effect;
        const QString number = Words::gameNumber(match, effect.game);
        const QString goal = Words::goal(match.prize(effect.game).goal);
        const bool isStage = GameNumber(match, effect.game).stageCount > 1;
        const auto leaving = static_cast<int>(effect.leaving.size());
        switch (objection.concern) {
        case Concern::FinishedGameChanges:
            return withResult((isStage ? tr("The stage “%1” is finished, and this would change it.").arg(goal)
                                       : tr("Game %1 is finished, and this would change it.").arg(number)),
                              effect);
        case Concern::BegunGameIsDeleted:
            return tr("Game %1 has been played. Its calls and its result would go with it.").arg(number);
        case Concern::CardsLeaveRunningGame:
            return withResult(
                leaving == 1 ? tr("Game %1 is running, and %2 would leave it.")
                                   .arg(number, Words::cardInSentence(match.deckOf(effect.game),
                                                                      effect.leaving.runs().front().begin))
                             : tr("Game %1 is running, and %Ln card(s) would leave it.", nullptr, leaving).arg(number),
                effect);
        case Concern::WinnerChanges:
            return withResult(tr("Game %1 is running, and this would change who wins it.").arg(number), effect);
        case Concern::StagesOutOfOrder:
            return tr("“%1” would be played before “%2”, but a card that wins it has won both.")
                .arg(Words::goal(objection.goals.front()), Words::goal(objection.goals.back()));
        case Concern::GameReopens:
            return isStage ? tr("The stage “%1” is finished, and this would reopen it.").arg(goal)
                           : tr("Game %1 is finished, and this would reopen it.").arg(number);
        case Concern::GameOutOfSightChanges:
            return withResult(tr("That step was made in game %1, which is not the game on show.").arg(number), effect);
        }
        return {};
    }

    static QString withResult(const QString& sentence, const GameEffect& effect)
    {
        if (effect.changesHolders && !effect.changesCards() && !effect.changesPlay())
            return sentence + ' ' + tr("Only the names of its holders would change.");
        if (!effect.results || effect.results->first.winners == effect.results->second.winners)
            return sentence;
        const auto names = [](const Result& result) {
            return result.labels.empty() ? tr("Nobody") : Words::labels(result.labels);
        };
        return sentence + '\n' + tr("Winner now: %1.").arg(names(effect.results->first)) + ' ' +
               tr("Winner after this: %1.").arg(names(effect.results->second));
    }
};

} // namespace

Prompts::Question questionAbout(const Document::Doubt& doubt, const Match& match)
{
    return Guard::question(doubt, match);
}

std::string askInDialog(const desk::Question& question, Prompts& prompts, QWidget* parent)
{
    QStringList answers;
    for (const desk::Question::Choice& choice : question.choices)
        answers << withoutMnemonics(toQString(choice.label));
    const auto answer =
        prompts.ask(parent, {toQString(question.text), toQString(question.detail), answers, Prompts::Default::Cancel});
    if (!answer)
        throw Cancelled();
    return question.choices.at(*answer).id;
}

} // namespace bingo::ui
