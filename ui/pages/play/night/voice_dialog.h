#pragma once

#include <QDialog>

namespace bingo::ui {

class Speaker;

/// Chooses and tests the voice. Accepting it stores the settings.
class VoiceDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr double speedSteps = 10;

    VoiceDialog(Speaker& speaker, bool isOn, QWidget* parent);
};

} // namespace bingo::ui
