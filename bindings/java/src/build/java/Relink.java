import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * A build step that edits the classes which Endive compiled, in place. It makes them package-private, and points some
 * of their helper calls at {@code dev.samewise.Instructions}, which says why.
 */
final class Relink extends ClassVisitor {
    private static final String INSTRUCTIONS = "dev/samewise/Instructions";

    /** From the name of Endive's helper to that of ours, which has the same signature. */
    private static final Map<String, String> REPLACEMENTS = Map.ofEntries(
            Map.entry("I32_LT_U", "below"),
            Map.entry("i32_lt_u", "below"),
            Map.entry("I32_LE_U", "atMost"),
            Map.entry("I32_GT_U", "above"),
            Map.entry("i32_ge_u", "atLeast"),
            Map.entry("I64_LT_U", "below"),
            Map.entry("I64_LE_U", "atMost"),
            Map.entry("I64_GT_U", "above"),
            Map.entry("I64_GE_U", "atLeast"),
            Map.entry("memoryCopy", "copy"));

    private Relink(ClassVisitor next) {
        super(Opcodes.ASM9, next);
    }

    public static void main(String[] arguments) throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of(arguments[0]), "*.class")) {
            for (Path file : files) {
                ClassWriter writer = new ClassWriter(0);
                new ClassReader(Files.readAllBytes(file)).accept(new Relink(writer), 0);
                Files.write(file, writer.toByteArray());
            }
        }
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        super.visit(version, access & ~Opcodes.ACC_PUBLIC, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(int access, String method, String type, String signature, String[] exceptions) {
        MethodVisitor next = super.visitMethod(access, method, type, signature, exceptions);
        if (!method.startsWith("func_")) {
            return next;
        }
        return new MethodVisitor(api, next) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
                if (opcode == Opcodes.INVOKESTATIC && REPLACEMENTS.containsKey(name)) {
                    super.visitMethodInsn(opcode, INSTRUCTIONS, REPLACEMENTS.get(name), descriptor, false);
                } else {
                    super.visitMethodInsn(opcode, owner, name, descriptor, onInterface);
                }
            }
        };
    }
}
