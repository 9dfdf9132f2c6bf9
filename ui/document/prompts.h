#pragma once

#include <QObject>
#include <QStringList>

#include <optional>

class QWidget;

namespace bingo::ui {

/// Every question that the window puts in a standard dialog. Tests answer them with their own implementation.
class Prompts : public QObject {
    Q_OBJECT

public:
    /// Cancel is the default where a stray Enter would do harm.
    enum class Default : std::uint8_t { FirstAnswer, Cancel };

    struct Question {
        QString text;
        QString detail;
        /// Cancel is always offered besides.
        QStringList answers;
        Default preset = Default::FirstAnswer;
        /// For a question over a form, whose own Cancel means the opposite.
        QString cancelText = {};
    };

    /// Empty if the user cancels.
    virtual QString fileToOpen(QWidget* parent, const QString& title) = 0;
    virtual QStringList filesToOpen(QWidget* parent, const QString& title) = 0;

    virtual QString folderToChoose(QWidget* parent, const QString& title) = 0;
    /// The suggested name's extension is added to a name without one. Replacing a file has been confirmed.
    virtual QString fileToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                               const QString& filter) = 0;

    /// The index of the answer; nothing for Cancel.
    virtual std::optional<int> ask(QWidget* parent, const Question& question) = 0;

    virtual void tell(QWidget* parent, const QString& text, const QStringList& details) = 0;
};

} // namespace bingo::ui
