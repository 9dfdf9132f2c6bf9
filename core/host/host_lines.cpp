#include "core/host/host_lines.h"

#include "core/desk/check_prompt.h"
#include "core/desk/prompt.h"
#include "core/desk/shouts.h"
#include "core/desk/typed_calls.h"
#include "core/io/text_decoding.h"
#include "core/io/text_scanning.h"
#include "core/model/game_number.h"
#include "core/night/words.h"

#include <nlohmann/json.hpp>

namespace bingo {
namespace {

using Json = nlohmann::ordered_json;

desk::Correct correctionIn(std::string_view text, const Host& host)
{
    const Cage cage = host.session().match().cageOf(host.game());
    const Calls balls = desk::readTyped(text, cage);
    if (balls.size() != 2)
        throw Error("correct needs the wrong call and then the right one");
    return {cage.name(balls.front()), cage.name(balls.back())};
}

std::string run(std::string_view verb, const std::string& rest, Host& host)
{
    if (verb == "call")
        return host.send(desk::Call{rest});
    if (verb == "take-back")
        return host.send(desk::TakeBack{rest});
    if (verb == "correct")
        return host.send(correctionIn(rest, host));
    if (verb == "claim")
        return host.send(rest.empty() ? desk::Command(desk::OpenCheck()) : desk::Check{rest});
    if (verb == "accept")
        return host.send(desk::Accept{rest});
    if (verb == "reject")
        return host.send(desk::Reject{rest});
    if (verb == "answer")
        return host.send(desk::Answer{rest});

    const std::map<std::string_view, std::function<std::string()>> bare{
        {"draw", [&] { return host.send(desk::Draw()); }},
        {"drop", [&] { return host.send(desk::DropClaim()); }},
        {"announce", [&] { return host.send(desk::Announce()); }},
        {"lots", [&] { return host.send(desk::DrawLots()); }},
        {"show-answer", [&] { return host.send(desk::ShowAnswer()); }},
        {"next", [&] { return host.send(desk::Next()); }},
        {"undo", [&] { return host.undo(); }},
        {"redo", [&] { return host.redo(); }},
        {"status", [] { return std::string(); }},
        {"", [] { return std::string(); }}};
    const auto known = bare.find(verb);
    if (known == bare.end())
        throw Error("expected call, draw, take-back, correct, claim, accept, reject, drop, announce, lots, "
                    "show-answer, next, answer, undo, redo or status");
    if (!rest.empty())
        throw Error(std::string(verb) + " takes nothing after it");
    return known->second();
}

Json jsonOf(const desk::Question& question)
{
    Json json{{"text", words::joined({question.text, question.detail}, " ")}};
    for (const auto& [id, label] : question.choices) {
        json["answers"].push_back(id);
        json["labels"].push_back(label);
    }
    json["answers"].push_back(desk::Question::cancel);
    json["labels"].push_back("Cancel");
    return json;
}

Json claimsOf(const Match& match)
{
    Json claims = Json::array();
    for (const desk::WaitingShout& shout : desk::waitingShouts(match)) {
        const desk::Judgement& judgement = shout.judgement;
        claims.push_back({{"card", match.deckOf(judgement.prize).knownAs(judgement.cards().front()).text()},
                          {"call", judgement.call},
                          {"wins", judgement.mayAccept},
                          {"verdict", desk::verdictOn(judgement, match)}});
    }
    return claims;
}

} // namespace

std::string answerLine(std::string_view line, Host& host, const PhoneLinks* links)
{
    bool isDone = true;
    std::string message;
    std::optional<PhoneAnswer> byPhone;
    try {
        const std::string text = decodeText(std::string(line));
        std::string_view left = text;
        const std::string_view verb = takeWord(left, isBlank);
        const std::string rest(trimmed(left));
        byPhone = runPhoneLine(verb, rest, host, links);
        message = byPhone ? byPhone->message : run(verb, rest, host);
        const desk::Prompt prompt = promptOf(host.session().match(), host.game(), host.desk());
        message = words::joined({message, words::joined({prompt.text, prompt.detail}, " · ")}, " ");
    } catch (const Error& error) {
        std::tie(isDone, message) = std::pair(false, error.what());
    }

    const Match& match = host.session().match();
    Json answer{{"ok", isDone},
                {"state", match.job() == Job::Night ? phaseNames.at(match.desk().phase.index()) : "calling"},
                {"game", GameNumber(match, host.game()).text()},
                {"calls", Json::array()},
                {"message", message}};
    for (const Ball ball : match.callsOf(host.game()))
        answer["calls"].push_back(ball.number());
    if (const desk::Question* question = host.desk().question())
        answer["question"] = jsonOf(*question);
    if (links != nullptr)
        answer.update({{"phones", links->address}, {"claims", claimsOf(match)}});
    for (const auto& [key, value] : byPhone ? byPhone->facts : PhoneAnswer().facts)
        answer[key] = value;
    return answer.dump() + '\n';
}

} // namespace bingo
