#include "ui/pages/play/night/voice_dialog.h"

#include "ui/document/settings.h"
#include "ui/pages/play/night/announcer.h"
#include "ui/parts/platform/speaker.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace bingo::ui {

VoiceDialog::VoiceDialog(Speaker& speaker, bool isOn, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Voice"));
    setMinimumWidth(lines(this, 24));
    QCheckBox* speaks = makeCheckBox("speaks", tr("Speak the &calls"), isOn);
    QComboBox* voice = makeComboBox("voiceName", speaker.voices());
    voice->setCurrentText(settings::voice.get());
    auto* speed = new QSlider(Qt::Horizontal);
    speed->setObjectName("speed");
    speed->setRange(-qRound(speedSteps), qRound(speedSteps));
    speed->setPageStep(2);
    speed->setValue(settings::voiceSpeed.get());
    QCheckBox* digits = makeCheckBox("digits", tr("&Repeat the number digit by digit"), settings::repeatsDigits.get());
    QLabel* outcome = makeLabel("outcome", speaker.problem(), Tone::Problem);
    outcome->setMinimumHeight(lines(this, 3));
    outcome->setAlignment(Qt::AlignTop);
    QPushButton* test = makeButton("testVoice", tr("&Test"));
    QDialogButtonBox* buttons = makeDialogButtons(this, tr("Apply"));
    buttons->addButton(test, QDialogButtonBox::ResetRole);

    auto* form = new QFormLayout(this);
    form->addRow(speaks);
    form->addRow(tr("&Voice"), voice);
    form->addRow(tr("&Speed"), speed);
    form->addRow(digits);
    form->addRow(outcome);
    form->addRow(buttons);
    speaks->setFocus();

    const auto show = [outcome](const QString& text, Tone tone) {
        outcome->setText(text);
        setTone(outcome, tone);
    };
    connect(test, &QPushButton::clicked, this, [=, &speaker] {
        show(tr("Speaking…"), Tone::Quiet);
        speaker.choose(voice->currentText(), speed->value() / speedSteps);
        speaker.say(Announcer::spoken(Ball(52), {.isLettered = true}, digits->isChecked()));
    });
    connect(&speaker, &Speaker::finished, this,
            [show] { show(tr("If you heard nothing, check the volume and the speakers."), Tone::Quiet); });
    connect(&speaker, &Speaker::failed, this, [show](const QString& reason) { show(reason, Tone::Problem); });
    connect(this, &QDialog::accepted, this, [=] {
        settings::speaksCalls.set(speaks->isChecked());
        settings::voice.set(voice->currentText());
        settings::voiceSpeed.set(speed->value());
        settings::repeatsDigits.set(digits->isChecked());
    });
}

} // namespace bingo::ui
