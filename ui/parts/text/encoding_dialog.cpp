#include "ui/parts/text/encoding_dialog.h"

#include "ui/document/words.h"
#include "ui/parts/text/encodings.h"
#include "ui/toolkit/style/colors.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QRegularExpression>

namespace bingo::ui {
namespace {

/// Nothing if a file does not fit the encoding.
std::optional<QString> readingOf(std::span<const UnknownEncoding> files, const std::string& encoding)
{
    QStringList all;
    for (const UnknownEncoding& file : files) {
        const auto lines = file.linesIn(encoding);
        if (!lines)
            return std::nullopt;
        std::ranges::transform(*lines, std::back_inserter(all), toQString);
    }
    return all.join('\n');
}

} // namespace

EncodingDialog::EncodingDialog(const QString& title, std::span<const UnknownEncoding> files, QWidget* parent)
    : QDialog(parent)
    , m_choice(makeComboBox("encoding", {}))
    , m_lines(new QPlainTextEdit)
{
    for (const Encoding& offer : Encoding::offers()) {
        if (const auto reading = readingOf(files, offer.name)) {
            m_choice->addItem(offer.title(), toQString(offer.name));
            m_readings << *reading;
        }
    }
    if (m_readings.isEmpty())
        throw InputError(files.front().problems());
    m_choice->setCurrentIndex(std::max(0, m_choice->findData(toQString(Encoding::usual()))));
    m_choice->setMaxVisibleItems(m_choice->count());

    setWindowTitle(title);
    QLabel* headline = makeLabel("headline", tr("Are the marked letters right?"));
    headline->setFont(scaled(font(), 1.15, true));
    m_lines->setObjectName("affectedLines");
    m_lines->setAccessibleName(tr("The lines as they will be read"));
    m_lines->setReadOnly(true);
    m_lines->setTabChangesFocus(true);
    m_lines->setFont(scaled(font(), 1.15));

    auto* layout = new QFormLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(12);
    layout->addRow(headline);
    layout->addRow(makeLabel("detail", tr("This text does not say which alphabet it was saved in. If a letter is "
                                          "wrong, choose another alphabet until all are right.")));
    layout->addRow(tr("&Alphabet"), m_choice);
    layout->addRow(m_lines);
    layout->addRow(makeDialogButtons(this, tr("&Read It Like This")));
    resizeInLines(this, 44, 23);

    connect(m_choice, &QComboBox::currentIndexChanged, this, &EncodingDialog::showLines);
    m_choice->setFocus();
    showLines();
}

std::string EncodingDialog::encoding() const
{
    return m_choice->currentData().toString().toStdString();
}

void EncodingDialog::showLines()
{
    const QString& text = m_readings.at(m_choice->currentIndex());
    m_lines->setPlainText(text);

    QTextCharFormat marked;
    marked.setBackground(Colors::current().gold);
    marked.setForeground(Colors::current().onGold);
    QTextCursor cursor(m_lines->document());
    cursor.beginEditBlock();
    static const QRegularExpression beyondAscii(R"([^\x00-\x7f]+)");
    for (const QRegularExpressionMatch& letters : beyondAscii.globalMatch(text)) {
        cursor.setPosition(asCount(letters.capturedStart()));
        cursor.setPosition(asCount(letters.capturedEnd()), QTextCursor::KeepAnchor);
        cursor.setCharFormat(marked);
    }
    cursor.endEditBlock();
}

} // namespace bingo::ui
