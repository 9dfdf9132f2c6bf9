#include "ui/toolkit/style/line_icon.h"

#include "ui/toolkit/style/colors.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace bingo::ui {

namespace {

class LineIconEngine : public QIconEngine {
public:
    explicit LineIconEngine(QString name)
        : m_name(std::move(name))
    {
    }

    [[nodiscard]] QIconEngine* clone() const override { return new LineIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString color = Colors::current().text.name();
        const qreal opacity = mode == QIcon::Disabled ? 0.3 : 0.85;
        const QString key = QString("icon %1 %2 %3 %4").arg(m_name, color).arg(opacity).arg(size.width());
        QPixmap picture;
        if (QPixmapCache::find(key, &picture))
            return picture;

        QFile file(":/icons/" + m_name + ".svg");
        file.open(QIODevice::ReadOnly);
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setOpacity(opacity);
        QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
};

} // namespace

QIcon lineIcon(const QString& name)
{
    return QIcon(new LineIconEngine(name));
}

} // namespace bingo::ui
