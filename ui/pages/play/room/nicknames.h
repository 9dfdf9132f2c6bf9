#pragma once

#include <QDialog>

namespace bingo::ui {

/// The traditional names of the 90 balls, as the user has changed them.
namespace nicknames {

/// For the balls 1 to 90 in turn; empty where one has none.
[[nodiscard]] QStringList load();

} // namespace nicknames

/// Accepting it stores the settings.
class NicknamesDialog : public QDialog {
    Q_OBJECT

public:
    explicit NicknamesDialog(QWidget* parent);
};

} // namespace bingo::ui
