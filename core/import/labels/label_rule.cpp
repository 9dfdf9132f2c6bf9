#include "core/import/labels/label_rule.h"

#include "core/import/labels/label_text.h"

namespace bingo::importing {

std::string LabelRule::labelFrom(std::string_view text, std::string_view seriesText) const
{
    if (text.empty() || (series && seriesText.empty()))
        return {};

    if (!takesWholeText) {
        // A cell beside the card holds nothing but the label, which may be "Table 3".
        const LabelText label(text);
        if (!label.id.empty() && (label.isWorded || spot.side == Side::Above || spot.side == Side::Below))
            text = label.id;
    }
    return series && !introducesLabel(seriesText) ? std::string(seriesText).append("-").append(text)
                                                  : std::string(text);
}

bool LabelRule::reads(Side side, int index) const
{
    return side == spot.side && (index == spot.index || (series && index == series->index));
}

} // namespace bingo::importing
