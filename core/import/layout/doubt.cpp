#include "core/import/layout/doubt.h"

#include "core/import/labels/label_around.h"
#include "core/platform/message.h"

namespace bingo::importing {
namespace {

std::string sentenceOf(const std::string& cause, const std::vector<Doubt::Answer>& answers)
{
    std::string list;
    for (const Doubt::Answer& answer : answers) {
        const std::string named = answer.description + " (" + answer.option + ')';
        list = list.empty() ? named : Message::tr("%1, or %2", list, named);
    }
    return cause + ": " + list;
}

} // namespace

Doubt::Doubt(std::size_t line, std::string cause, std::vector<Answer> answers)
    : InputError(line, sentenceOf(cause, answers))
    , m_cause(std::move(cause))
    , m_answers(std::move(answers))
{
}

Doubt twoReadings(Doubt::Answer first, Doubt::Answer second)
{
    return {0, Message::tr("two readings fit"), {std::move(first), std::move(second)}};
}

Doubt::Answer labelsStand(Side side)
{
    const LabelPlace place = placeOf(side);
    const bool isFirst = place == LabelPlace::First;
    const std::string description = side == Side::Above || side == Side::Below
                                        ? (isFirst ? Message::tr("each label stands above its card")
                                                   : Message::tr("each label stands below its card"))
                                        : (isFirst ? Message::tr("each label stands before its card")
                                                   : Message::tr("each label stands after its card"));
    return {description, isFirst ? "--label first" : "--label last",
            [place](Instructions& told) { told.labelPlace = place; }};
}

Doubt doubtAboutHidden()
{
    return {
        0,
        Message::tr("the sheet has hidden rows or columns that change what is read"),
        {{Message::tr("leave out what is hidden"), "--hidden skip",
          [](Instructions& told) { told.hidden = Hidden::Skip; }},
         {Message::tr("take it too"), "--hidden include", [](Instructions& told) { told.hidden = Hidden::Include; }}}};
}

} // namespace bingo::importing
