<?php

declare(strict_types=1);

namespace Sudte;

/** @internal Writes PHP's values as sudte reads them. */
final class Encoding
{
    /** @param array<string, mixed> $body */
    public static function json(array $body): string
    {
        try {
            return json_encode((object) self::members($body), JSON_THROW_ON_ERROR);
        } catch (\JsonException $error) {
            throw new \InvalidArgumentException("The body cannot be sent as JSON: {$error->getMessage()}.", 0, $error);
        }
    }

    /**
     * @param list<string> $ids
     * @param array<string, mixed> $query
     */
    public static function path(string $template, array $ids, array $query): string
    {
        if (array_intersect($ids, ['', '.', '..'])) {
            throw new \InvalidArgumentException("$template needs an id.");
        }
        $path = vsprintf(preg_replace('/\{\w+\}/', '%s', $template), array_map(rawurlencode(...), $ids));
        $texts = array_map(static fn (mixed $value): mixed => match (true) {
            is_bool($value) => $value ? 'true' : 'false',
            is_array($value) => implode(',', $value),
            $value instanceof \DateTimeInterface => $value->format('Y-m-d'),
            is_object($value) => (string) $value,
            default => $value,
        }, $query);
        $search = http_build_query($texts, '', '&', PHP_QUERY_RFC3986);
        return $search === '' ? $path : "$path?$search";
    }

    /**
     * @param array<mixed> $array
     * @return array<mixed>
     */
    private static function members(array $array): array
    {
        $written = [];
        foreach ($array as $name => $value) {
            $written[$name] = self::value($value, in_array($name, Resources::OBJECT_MEMBERS, true));
        }
        return $written;
    }

    private static function value(mixed $value, bool $isObject): mixed
    {
        if (!is_array($value)) {
            return match (true) {
                $value instanceof \DateTimeInterface => $value->format(DATE_RFC3339),
                $value instanceof \Stringable && !$value instanceof \JsonSerializable => (string) $value,
                default => $value,
            };
        }
        $members = self::members($value);
        if ($isObject) {
            return $members === [] ? new \stdClass() : $members;
        }
        // array_filter and unset leave gaps in a list, which JSON would then write as an object.
        return array_filter(array_keys($members), is_string(...)) ? $members : array_values($members);
    }
}
