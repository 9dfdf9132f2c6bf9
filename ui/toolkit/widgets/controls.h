#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

/// Controls set up the way that the whole product uses them. The object name is how tests and style sheets find one.
namespace bingo::ui {

/// What a control means, which the style sheet turns into colours.
enum class Tone : std::uint8_t { None, Quiet, Problem, Plain, Winner, Patterned, Information, Alarm };

void setTone(QWidget* widget, Tone tone);

/// Never rich text, whatever it is given, and wraps.
[[nodiscard]] QLabel* makeLabel(const QString& name, const QString& text = {}, Tone tone = Tone::None);

/// One line that is never cut, for a sum or a field's name.
[[nodiscard]] QLabel* makeWholeLabel(const QString& name, const QString& text = {}, Tone tone = Tone::None);

/// The small capitals above a section.
[[nodiscard]] QLabel* makeHeading(const QString& text);

[[nodiscard]] QPushButton* makeButton(const QString& name, const QString& text);

/// A button that triggers `action` and is enabled with it.
[[nodiscard]] QPushButton* makeButton(QAction* action, const QString& text);

[[nodiscard]] QLineEdit* makeLineEdit(const QString& name, const QString& placeholder, const QString& text = {});

/// The width in which its placeholder can be read whole.
[[nodiscard]] int widthForPlaceholder(const QLineEdit& field);

[[nodiscard]] QCheckBox* makeCheckBox(const QString& name, const QString& text, bool checked = false);
[[nodiscard]] QComboBox* makeComboBox(const QString& name, const QStringList& items);
[[nodiscard]] QSpinBox* makeSpinBox(const QString& name, int lowest, int highest, int value);

[[nodiscard]] QToolButton* makeSmallButton(QAction* action);
[[nodiscard]] QToolButton* makeSmallButton(const QString& name, const QString& symbol, const QString& meaning);

/// Cancel and a confirming button called "confirm", wired to the dialog.
[[nodiscard]] QDialogButtonBox* makeDialogButtons(QDialog* dialog, const QString& confirmText);
[[nodiscard]] QDialogButtonBox* makeCloseButton(QDialog* dialog);

/// Adds "Add and next", for which the dialog's exec() returns acceptedWithAnother.
QPushButton* addAnotherButton(QDialog* dialog, QDialogButtonBox* buttons);
inline constexpr int acceptedWithAnother = QDialog::Accepted + 1;

/// Shows the dialog again, with all that it holds, for as long as `apply` fails. Returns what its last exec() did.
int runUntilDone(QDialog& dialog, const std::function<bool()>& apply);

/// Either of the two Enter keys.
[[nodiscard]] constexpr bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// Gives a widget the plain background of the side panels.
void markAsPanel(QWidget* widget);

/// A user's text as a tooltip, which would otherwise be taken for HTML.
[[nodiscard]] QString plainToolTip(const QString& text);

/// A user's text in a menu or on a button, where "&" would otherwise mark a shortcut.
[[nodiscard]] QString withoutMnemonics(QString text);

/// A length in lines of the widget's font, so that layouts grow with it.
[[nodiscard]] int lines(const QWidget* widget, qreal count);

/// Gives a window such a size, or as much of it as its screen has room for.
void resizeInLines(QWidget* window, qreal width, qreal height);

/// How much larger than usual the user has made the widget's font; 1 if not at all.
[[nodiscard]] qreal fontScale(const QWidget* widget);

} // namespace bingo::ui
