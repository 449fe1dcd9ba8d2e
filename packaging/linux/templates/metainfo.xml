<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>Khuligan</name>
  <name xml:lang="ru">Хулиган</name>
  <summary>Play dice with friends or bots</summary>
  <summary xml:lang="ru">Игра в кости с друзьями или с ботами</summary>
  <developer_name>$authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      The dice game Hooligan: five dice, seven sectors and three throws a turn. Play with friends
      at one screen or against bots, ask for a hint, and see after the game how much was luck and
      how much was skill. It works offline, with no accounts and no real money.
    </p>
    <p xml:lang="ru">
      «Хулиган» — игра в кости: пять кубиков, семь секторов и три броска за ход. Играйте с друзьями
      за одним экраном или против ботов, берите подсказки, а после партии узнайте, где вам повезло,
      а где вы ошиблись. Работает без интернета, без учётных записей и без настоящих денег.
    </p>
  </description>
  <launchable type="desktop-id">khuligan.desktop</launchable>
  <provides>
    <binary>khuligan</binary>
    <mediatype>$mime_type</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
