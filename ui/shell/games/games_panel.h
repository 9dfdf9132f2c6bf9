#pragma once

#include "ui/shell/games/games_model.h"

#include <QWidget>

namespace bingo::ui {

class GameActions;
class RowList;

/// The list of games at the window's left.
class GamesPanel : public QWidget {
    Q_OBJECT

public:
    GamesPanel(Document& document, const GameActions& actions, QWidget* parent = nullptr);

    void setSummary(GamesModel::Summary summary);

    /// On the Play page a click must leave the keyboard with the call entry.
    void setTakesFocusOnClick(bool takes);

private:
    GamesModel* m_model;
    RowList* m_list;
};

} // namespace bingo::ui
