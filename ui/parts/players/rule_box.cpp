#include "ui/parts/players/rule_box.h"

namespace bingo::ui {

RuleBox::RuleBox(QWidget* parent)
    : QComboBox(parent)
{
    setObjectName("rule");
    addItems({tr("Basic: 1 for each line"), tr("Square: also 1 for each 3×3 block"), tr("Diagonal: diagonals give 2")});
}

} // namespace bingo::ui
