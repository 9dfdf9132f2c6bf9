#pragma once

#include "ui/document/prompts.h"

namespace bingo::ui {

class DialogPrompts : public Prompts {
    Q_OBJECT

public:
    QString fileToOpen(QWidget* parent, const QString& title) override;
    QStringList filesToOpen(QWidget* parent, const QString& title) override;
    QString folderToChoose(QWidget* parent, const QString& title) override;
    QString fileToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                       const QString& filter) override;
    std::optional<int> ask(QWidget* parent, const Question& question) override;
    void tell(QWidget* parent, const QString& text, const QStringList& details) override;
};

} // namespace bingo::ui
