#include "ui/toolkit/widgets/striped_table.h"

#include "ui/toolkit/widgets/controls.h"

#include <QHeaderView>

namespace bingo::ui {

StripedTable::StripedTable(const QString& name, qreal rowLines, QWidget* parent)
    : QTableView(parent)
{
    setObjectName(name);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(lines(this, rowLines));
}

} // namespace bingo::ui
