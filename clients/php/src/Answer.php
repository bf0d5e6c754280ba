<?php

declare(strict_types=1);

namespace Sudte;

use Sudte\Exception\ProblemException;

/** @internal sudte's final answer to a request. */
final class Answer
{
    private const FUTILE_STATUSES = [301, 308, 413]; // A proxy will answer the same every time.

    public function __construct(
        public readonly mixed $value = null,
        public readonly ?ProblemException $problem = null,
        public readonly bool $isReplayed = false,
    ) {
    }

    /** @param array<string, string> $headers By their names in lower case. */
    public static function read(Request $request, int $status, array $headers, string $content): self|NoAnswer
    {
        $isReplayed = ($headers['idempotent-replayed'] ?? '') === 'true';
        $isSuccess = intdiv($status, 100) === 2;
        if ($request->gives === 'none' && $status === 204) {
            return new self();
        }
        $isPage = stripos($headers['content-type'] ?? '', 'text/html') === 0;
        if ($request->gives === 'file' && $status === 200 && !$isPage) {
            return new self($content);
        }
        $value = json_decode($content, true);
        if ($isSuccess && self::isExpected($request, $value)) {
            return new self($value, null, $isReplayed);
        }
        $retryAfter = $headers['retry-after'] ?? '';
        if ($isSuccess || !isset($value['code'], $value['retryable'])) {
            $target = intdiv($status, 100) === 3 && isset($headers['location']) ? " to {$headers['location']}" : '';
            $cause = new \RuntimeException("HTTP $status$target, which is not sudte's answer");
            return new NoAnswer($cause, $retryAfter, in_array($status, self::FUTILE_STATUSES, true));
        }
        $problem = ProblemException::of($value + ['status' => $status, 'detail' => ''], $headers['request-id'] ?? null);
        $isFinal = !$value['retryable'] && $status < 500;
        return $isFinal ? new self(null, $problem, $isReplayed) : new NoAnswer($problem, $retryAfter);
    }

    public function result(): mixed
    {
        return $this->problem ? throw $this->problem : $this->value;
    }

    private static function isExpected(Request $request, mixed $value): bool
    {
        return match ($request->gives) {
            'json' => is_array($value) && !array_is_list($value),
            'document' => isset($value['generation_code']),
            default => false,
        };
    }
}
