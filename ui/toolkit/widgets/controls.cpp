#include "ui/toolkit/widgets/controls.h"

#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QSpinBox>
#include <QStyle>
#include <QTextDocument>

#include <array>

namespace bingo::ui {

namespace {

/// Qt's own takes Enter only as the default button of a dialog, though users expect it of whichever has the keyboard.
class Button : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (isEnter(event->key()))
            click();
        else
            QPushButton::keyPressEvent(event);
    }
};

} // namespace

void setTone(QWidget* widget, Tone tone)
{
    constexpr std::array names{"", "quiet", "problem", "plain", "winner", "pattern", "information", "alarm"};
    const QString name = names[static_cast<std::size_t>(tone)];
    if (widget->property("tone").toString() == name)
        return;
    widget->setProperty("tone", name);
    // Polishing too early would make the style sheet forget a font that is set afterwards.
    if (!widget->testAttribute(Qt::WA_WState_Polished))
        return;
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QLabel* makeLabel(const QString& name, const QString& text, Tone tone)
{
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    // Without this, one long word would set the least width of the whole window.
    label->setMinimumWidth(1);
    setTone(label, tone);
    return label;
}

QLabel* makeWholeLabel(const QString& name, const QString& text, Tone tone)
{
    QLabel* label = makeLabel(name, text, tone);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    return label;
}

QLabel* makeHeading(const QString& text)
{
    auto* label = new ElidedLabel({});
    label->setText(text);
    setTone(label, Tone::Quiet);
    QFont font = scaled(label->font(), 0.87, true);
    font.setCapitalization(QFont::AllUppercase);
    label->setFont(font);
    return label;
}

QPushButton* makeButton(const QString& name, const QString& text)
{
    auto* button = new Button(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    // A click must not take the keyboard from the field that the user is typing in.
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* makeButton(QAction* action, const QString& text)
{
    QPushButton* button = makeButton(action->objectName() + "Button", text);
    button->setToolTip(action->toolTip());
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QLineEdit* makeLineEdit(const QString& name, const QString& placeholder, const QString& text)
{
    auto* field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    field->setAccessibleDescription(placeholder);
    return field;
}

int widthForPlaceholder(const QLineEdit& field)
{
    return field.fontMetrics().horizontalAdvance(field.placeholderText()) + lines(&field, 1.2);
}

QCheckBox* makeCheckBox(const QString& name, const QString& text, bool checked)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setChecked(checked);
    return box;
}

QComboBox* makeComboBox(const QString& name, const QStringList& items)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->addItems(items);
    return box;
}

QSpinBox* makeSpinBox(const QString& name, int lowest, int highest, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(lowest, highest);
    box->setValue(value);
    return box;
}

QToolButton* makeSmallButton(QAction* action)
{
    QToolButton* button = makeSmallButton(action->objectName() + "Button", {}, action->toolTip());
    button->setDefaultAction(action);
    button->setMinimumWidth(0); // Leaves it to the action's text.
    return button;
}

QToolButton* makeSmallButton(const QString& name, const QString& symbol, const QString& meaning)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setProperty("framed", true);
    button->setText(symbol);
    button->setToolTip(meaning);
    button->setAccessibleName(meaning);
    button->setMinimumWidth(lines(button, 1.6));
    return button;
}

QDialogButtonBox* makeDialogButtons(QDialog* dialog, const QString& confirmText)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, dialog);
    QPushButton* confirm = buttons->button(QDialogButtonBox::Ok);
    confirm->setObjectName("confirm");
    confirm->setText(confirmText);
    confirm->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

QDialogButtonBox* makeCloseButton(QDialog* dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, dialog);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    return buttons;
}

QPushButton* addAnotherButton(QDialog* dialog, QDialogButtonBox* buttons)
{
    QPushButton* button = makeButton("addAnother", QDialog::tr("Add and ne&xt"));
    QObject::connect(button, &QPushButton::clicked, dialog, [dialog] { dialog->done(acceptedWithAnother); });
    buttons->addButton(button, QDialogButtonBox::ActionRole);
    return button;
}

int runUntilDone(QDialog& dialog, const std::function<bool()>& apply)
{
    int outcome = QDialog::Rejected;
    do
        outcome = dialog.exec();
    while (outcome != QDialog::Rejected && !apply());
    return outcome;
}

void markAsPanel(QWidget* widget)
{
    widget->setProperty("panel", true);
    widget->setAttribute(Qt::WA_StyledBackground);
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

int lines(const QWidget* widget, qreal count)
{
    return qRound(widget->fontMetrics().height() * count);
}

void resizeInLines(QWidget* window, qreal width, qreal height)
{
    const QSize titleBar(0, lines(window, 2));
    const QScreen* screen = (window->parentWidget() != nullptr ? window->parentWidget() : window)->screen();
    window->resize(QSize(lines(window, width), lines(window, height)).boundedTo(screen->availableSize() - titleBar));
}

qreal fontScale(const QWidget* widget)
{
    constexpr qreal usualPixels = 14;
    return std::max<qreal>(1, widget->fontInfo().pixelSize() / usualPixels);
}

} // namespace bingo::ui
