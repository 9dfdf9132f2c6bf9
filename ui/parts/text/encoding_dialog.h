#pragma once

#include "core/io/text_decoding.h"

#include <QDialog>

#include <span>

class QComboBox;
class QPlainTextEdit;

namespace bingo::ui {

/// Asks which encoding some files have, and shows the lines that depend on it. It offers those that the lines fit.
class EncodingDialog : public QDialog {
    Q_OBJECT

public:
    /// `title` is what the files are called. Throws the first one's fault if they fit no encoding.
    EncodingDialog(const QString& title, std::span<const UnknownEncoding> files, QWidget* parent);

    [[nodiscard]] std::string encoding() const;

private:
    void showLines();

    QComboBox* m_choice;
    QPlainTextEdit* m_lines;
    /// For each choice.
    QStringList m_readings;
};

} // namespace bingo::ui
