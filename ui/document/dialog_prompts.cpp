#include "ui/document/dialog_prompts.h"

#include "ui/document/settings.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPlainTextEdit>

namespace bingo::ui {
namespace {

QString chosenFile(QFileDialog& dialog)
{
    const int outcome = dialog.exec();
    // When it and its "Replace?" close together, some window managers give the keyboard to nobody.
    if (dialog.parentWidget() != nullptr)
        dialog.parentWidget()->activateWindow();
    if (outcome != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    const QString file = dialog.selectedFiles().constFirst();
    settings::lastFolder.set(QFileInfo(file).absolutePath());
    return file;
}

/// Left to itself, a dialog takes the height that its text would need if it were wrapped much narrower.
void fitToText(QWidget& dialog)
{
    dialog.ensurePolished();
    const int width = std::max(dialog.minimumWidth(), dialog.minimumSizeHint().width());
    dialog.resize(width, dialog.heightForWidth(width));
}

void showMessage(QDialog& dialog)
{
    fitToText(dialog);
    dialog.exec();
}

/// In place of QMessageBox, which takes part of its text for HTML whatever it is told.
QVBoxLayout* startMessage(QDialog& dialog, const QString& text)
{
    dialog.setMinimumWidth(lines(&dialog, 28));
    QLabel* headline = makeLabel("headline", text);
    headline->setFont(scaled(dialog.font(), 1.15, true));
    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(12);
    layout->addWidget(headline);
    return layout;
}

} // namespace

QString DialogPrompts::fileToOpen(QWidget* parent, const QString& title)
{
    // No filter, since a file's kind comes from its content.
    QFileDialog dialog(parent, title, settings::lastFolder.get());
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenFile(dialog);
}

QStringList DialogPrompts::filesToOpen(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, settings::lastFolder.get());
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenFile(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString DialogPrompts::folderToChoose(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, settings::lastFolder.get());
    dialog.setFileMode(QFileDialog::Directory);
    const QString folder = chosenFile(dialog);
    if (!folder.isEmpty())
        settings::lastFolder.set(folder);
    return folder;
}

QString DialogPrompts::fileToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                                  const QString& filter)
{
    QFileDialog dialog(parent, title, settings::lastFolder.get(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& chosen) {
        dialog.setDefaultSuffix(chosen.section("*.", 1).section(')', 0, 0));
    });
    dialog.selectFile(suggestedName);
    return chosenFile(dialog);
}

std::optional<int> DialogPrompts::ask(QWidget* parent, const Question& question)
{
    QDialog dialog(parent);
    QVBoxLayout* layout = startMessage(dialog, question.text);
    layout->addWidget(makeLabel("detail", question.detail));

    std::optional<int> answer;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QPushButton* preset = buttons->button(QDialogButtonBox::Cancel);
    if (!question.cancelText.isEmpty())
        preset->setText(question.cancelText);
    for (int index = 0; index < question.answers.size(); ++index) {
        QPushButton* button = buttons->addButton(question.answers[index], QDialogButtonBox::AcceptRole);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&dialog, &answer, index] {
            answer = index;
            dialog.accept();
        });
        if (index == 0 && question.preset == Default::FirstAnswer)
            preset = button;
    }

    preset->setDefault(true);
    preset->setFocus();
    showMessage(dialog);

    return answer;
}

void DialogPrompts::tell(QWidget* parent, const QString& text, const QStringList& details)
{
    QDialog dialog(parent);
    QVBoxLayout* layout = startMessage(dialog, text);
    if (constexpr int mostWithoutScrolling = 4; details.size() <= mostWithoutScrolling) {
        QLabel* label = makeLabel("detail", details.join('\n'));
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        layout->addWidget(label);
    } else {
        auto* list = new QPlainTextEdit(details.join('\n'));
        list->setReadOnly(true);
        list->setAccessibleName(tr("Details"));
        list->setMinimumWidth(lines(&dialog, 36));
        layout->addWidget(list);
    }
    QDialogButtonBox* buttons = makeCloseButton(&dialog);
    layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    showMessage(dialog);
}

} // namespace bingo::ui
