<?php

declare(strict_types=1);

namespace Sudte\Exception;

/** sudte refused the request. Decide by `code`, and show `detail` to a person. */
class ProblemException extends SudteException
{
    /** @var string Such as `validacion`. \Exception declares it with no type. */
    public $code;
    public readonly int $status;
    public readonly string $detail;
    /** @var list<array{pointer: string, detail: string}> */
    public readonly array $errors;
    /** @var array<string, mixed>|null */
    public ?array $document;

    /** @param array<string, mixed> $problem */
    final public function __construct(public readonly array $problem, public readonly ?string $requestId = null)
    {
        parent::__construct("{$problem['code']}: {$problem['detail']}");
        $this->code = $problem['code'];
        $this->status = (int) $problem['status'];
        $this->detail = (string) $problem['detail'];
        $this->errors = $problem['errors'] ?? [];
        $this->document = $problem['document'] ?? null;
    }

    /** @param array<string, mixed> $problem */
    public static function of(array $problem, ?string $requestId): self
    {
        $class = match ($problem['code']) {
            'validacion' => ValidationException::class,
            'documento-rechazado' => RejectedException::class,
            'external-id-duplicado', 'idempotencia-conflicto', 'venta-ya-sellada' => DuplicateException::class,
            default => self::class,
        };
        return new $class($problem, $requestId);
    }
}
