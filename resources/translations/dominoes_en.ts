<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
<context>
    <name>Chronicle</name>
    <message numerus="yes">
        <source>You played {move} for %n point(s)</source>
        <translation>
            <numerusform>You played {move} for %n point</numerusform>
            <numerusform>You played {move} for %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} played {move} for %n point(s)</source>
        <translation>
            <numerusform>{name} played {move} for %n point</numerusform>
            <numerusform>{name} played {move} for %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DrillCourse</name>
    <message numerus="yes">
        <source>In the match you chose {move}. This returns in %n day(s).</source>
        <translation>
            <numerusform>In the match you chose {move}. This returns in %n day.</numerusform>
            <numerusform>In the match you chose {move}. This returns in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>{name} drew %n tile(s), then passed at {numbers}.</source>
        <translation>
            <numerusform>{name} drew %n tile, then passed at {numbers}.</numerusform>
            <numerusform>{name} drew %n tiles, then passed at {numbers}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} chose to draw %n tile(s).</source>
        <translation>
            <numerusform>{name} chose to draw %n tile.</numerusform>
            <numerusform>{name} chose to draw %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} drew %n tile(s) at {numbers}.</source>
        <translation>
            <numerusform>{name} drew %n tile at {numbers}.</numerusform>
            <numerusform>{name} drew %n tiles at {numbers}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} chose to draw %n tile(s), then played {tile}.</source>
        <translation>
            <numerusform>{name} chose to draw %n tile, then played {tile}.</numerusform>
            <numerusform>{name} chose to draw %n tiles, then played {tile}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} drew %n tile(s) at {numbers}, then played {tile}.</source>
        <translation>
            <numerusform>{name} drew %n tile at {numbers}, then played {tile}.</numerusform>
            <numerusform>{name} drew %n tiles at {numbers}, then played {tile}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You score %n point(s).</source>
        <translation>
            <numerusform>You score %n point.</numerusform>
            <numerusform>You score %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That scores %n point(s).</source>
        <translation>
            <numerusform>That scores %n point.</numerusform>
            <numerusform>That scores %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Presenter</name>
    <message numerus="yes">
        <source>Streak: %n day(s)</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reader</name>
    <message numerus="yes">
        <source>You hold %n tile(s): {tiles}.</source>
        <translation>
            <numerusform>You hold %n tile: {tiles}.</numerusform>
            <numerusform>You hold %n tiles: {tiles}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n free draw(s) left.</source>
        <translation>
            <numerusform>You have %n free draw left.</numerusform>
            <numerusform>You have %n free draws left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) played: {tiles}</source>
        <translation>
            <numerusform>%n tile played: {tiles}</numerusform>
            <numerusform>%n tiles played: {tiles}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) not in play</source>
        <translation>
            <numerusform>%n tile not in play</numerusform>
            <numerusform>%n tiles not in play</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boneyard, %n tile(s)</source>
        <translation>
            <numerusform>Boneyard, %n tile</numerusform>
            <numerusform>Boneyard, %n tiles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>School</name>
    <message numerus="yes">
        <source>You have put %n mistake(s) right.</source>
        <translation>
            <numerusform>You have put %n mistake right.</numerusform>
            <numerusform>You have put %n mistakes right.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n drill(s) to practise</source>
        <translation>
            <numerusform>%n drill to practise</numerusform>
            <numerusform>%n drills to practise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The next drill returns in %n day(s).</source>
        <translation>
            <numerusform>The next drill returns in %n day.</numerusform>
            <numerusform>The next drill returns in %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreDisplay</name>
    <message numerus="yes">
        <source>%n free draw(s) left</source>
        <translation>
            <numerusform>%n free draw left</numerusform>
            <numerusform>%n free draws left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scorekeeper</name>
    <message numerus="yes">
        <source>%n dot(s) left</source>
        <translation>
            <numerusform>%n dot left</numerusform>
            <numerusform>%n dots left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message numerus="yes">
        <source>%n free draw(s) left.</source>
        <translation>
            <numerusform>%n free draw left.</numerusform>
            <numerusform>%n free draws left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n tile(s): {tiles}.</source>
        <translation>
            <numerusform>You hold %n tile: {tiles}.</numerusform>
            <numerusform>You hold %n tiles: {tiles}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} holds %n tile(s): {tiles}.</source>
        <translation>
            <numerusform>{name} holds %n tile: {tiles}.</numerusform>
            <numerusform>{name} holds %n tiles: {tiles}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You hold %n tile(s).</source>
        <translation>
            <numerusform>You hold %n tile.</numerusform>
            <numerusform>You hold %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} holds %n tile(s).</source>
        <translation>
            <numerusform>{name} holds %n tile.</numerusform>
            <numerusform>{name} holds %n tiles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SummingUp</name>
    <message numerus="yes">
        <source>So far, after %n round(s):</source>
        <translation>
            <numerusform>So far, after %n round:</numerusform>
            <numerusform>So far, after %n rounds:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message numerus="yes">
        <source>Better tiles than %n match(es) in 10.</source>
        <translation>
            <numerusform>Better tiles than %n match in 10.</numerusform>
            <numerusform>Better tiles than %n matches in 10.</numerusform>
        </translation>
    </message>
</context>
</TS>