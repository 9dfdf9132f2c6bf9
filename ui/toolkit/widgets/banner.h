#pragma once

#include "ui/toolkit/widgets/controls.h"

#include <QFrame>

class QHBoxLayout;

namespace bingo::ui {

class ElidedLabel;

struct Headline {
    QString text;
    QString detail = {};
    Tone tone = Tone::Plain;
};

/// The answer that a page gives, in a sentence, with its reason below.
class Banner : public QFrame {
    Q_OBJECT

public:
    /// Its labels are called `name` and `name`Detail.
    explicit Banner(const QString& name, QWidget* parent = nullptr);

    void setHeadline(const Headline& headline);

    /// At the right-hand end.
    void addWidget(QWidget* widget);

private:
    QHBoxLayout* m_layout;
    ElidedLabel* m_text;
    ElidedLabel* m_detail;
};

} // namespace bingo::ui
